import { type ReactNode, Suspense } from 'react';
import { titleMetadata } from '../_i18n/metadata';
import { Loading } from '../_ui/notices';
import { Admin } from './admin';

export const generateMetadata = titleMetadata('admin.title');

/** The server sends it only if it has an ADMIN_TOKEN. */
export default function AdminPage(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <Admin />
    </Suspense>
  );
}
