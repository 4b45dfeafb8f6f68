import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

export const MENU_BUTTON = 'button justify-start gap-4 rounded-xl px-4 py-2.5 text-start';

/** The face of one of the menu's large buttons. */
export function MenuButtonFace({
  Icon,
  title,
  detail,
  says,
}: {
  Icon: LucideIcon;
  title: string;
  detail: string;
  says?: string;
}): ReactNode {
  return (
    <>
      <Icon className="size-7" strokeWidth={1.75} />
      <span>
        <span className="block text-lg leading-6 font-semibold">{title}</span>
        {says && <span className="bubble my-0.5 w-fit border-transparent text-sm text-ink">{says}</span>}
        <span className="block text-sm font-normal">{detail}</span>
      </span>
    </>
  );
}
