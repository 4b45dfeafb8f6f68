import type { ReactNode } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { SignIn } from './sign-in';

export const generateMetadata = titleMetadata('signIn.title');

export default function SignInPage(): ReactNode {
  return <SignIn />;
}
