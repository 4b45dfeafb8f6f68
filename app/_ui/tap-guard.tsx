import { type ReactNode, useLayoutEffect, useRef } from 'react';

/** Longer than the gap in a double tap. */
export const DOUBLE_TAP_MS = 400;
/** Time to notice a change that someone else has made, and to hold back a tap that was on its way. */
const REACTION_MS = 800;

/** A finger does not come down twice on the very same point. */
const SAME_SPOT_PX = 24;
/** A slow phone can take this long to act on a tap. */
const RECENT_TAP_MS = 2_000;

let lastTap: PointerEvent | undefined;
if (typeof window !== 'undefined') addEventListener('pointerup', (event) => (lastTap = event), true);

/**
 * For a tap that changes what lies under the finger without putting a control there, as by closing a dialog over a board.
 * If a second tap follows at the same spot, nothing hears of it.
 */
export function ignoreSecondTap(): void {
  const first = lastTap;
  if (!first || performance.now() - first.timeStamp > RECENT_TAP_MS) return;
  function ignore(event: MouseEvent): void {
    if (!first || Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > SAME_SPOT_PX) return;
    event.preventDefault();
    event.stopPropagation();
  }
  const options = { capture: true, signal: AbortSignal.timeout(DOUBLE_TAP_MS) };
  addEventListener('pointerdown', ignore, options);
  addEventListener('click', ignore, options);
}

interface Props {
  /** What a tap on the children would do now, as a plain value. */
  readonly meaning?: string | number | boolean | null | undefined;
  /** Whether they can appear or change without this user having done anything. */
  readonly isUnprompted?: boolean;
  readonly children: ReactNode;
}

/** Has its controls ignore taps for a moment after they appear or change their meaning. It has no box of its own. */
export function TapGuard({ meaning, isUnprompted = false, children }: Props): ReactNode {
  const guard = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { current } = guard;
    current?.setAttribute('aria-disabled', 'true');
    const timer = setTimeout(
      () => current?.removeAttribute('aria-disabled'),
      isUnprompted ? REACTION_MS : DOUBLE_TAP_MS,
    );
    return () => clearTimeout(timer);
  }, [meaning, isUnprompted]);
  return (
    <div
      ref={guard}
      className="contents"
      onClickCapture={(event) => {
        // A key acts on the control that has the focus, and not on whatever has come to lie in its place.
        if (event.detail === 0 || !event.currentTarget.hasAttribute('aria-disabled')) return;
        event.preventDefault();
        event.stopPropagation();
      }}
    >
      {children}
    </div>
  );
}
