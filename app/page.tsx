import type { ReactNode } from 'react';
import { Menu } from './_menu/menu';

export default function MenuPage(): ReactNode {
  return <Menu />;
}
