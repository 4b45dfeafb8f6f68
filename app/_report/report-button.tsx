import { TriangleAlert } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { lazy } from '../_ui/lazy';
import type { ReportProps } from './report-dialog';

const ReportDialog = lazy(() => import('./report-dialog').then((loaded) => loaded.ReportDialog), {
  onMissing: ({ onClose }) => onClose(),
});

interface Props extends ReportProps {
  readonly label: string;
  readonly className?: string;
  readonly isIconOnly?: boolean;
}

const QUIET = 'flex min-h-8 w-fit items-center gap-1.5 text-sm text-muted underline';

export function ReportButton({ label, className = QUIET, isIconOnly = false, ...report }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" className={className} aria-label={label} title={label} onClick={() => setOpen(true)}>
        <TriangleAlert />
        {!isIconOnly && label}
      </button>
      {isOpen && <ReportDialog {...report} onClose={() => setOpen(false)} />}
    </>
  );
}
