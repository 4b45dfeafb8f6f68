import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon, Pause, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useKeys } from '../_browser/keyboard';

const STEP_MS = 900;

export interface PlaybackProps {
  /** From 0, which is before the first step, to `last`. */
  readonly at: number;
  readonly last: number;
  /** Where it stands, in words. */
  readonly valueText: string;
  readonly onGo: (step: number) => void;
}

/** Steps, scrubs and plays through a game. The left and right arrow keys step too, outside a board. */
export function Playback({ at, last, valueText, onGo }: PlaybackProps): ReactNode {
  const t = useTranslations('playback');
  const [isPlaying, setPlaying] = useState(false);
  if (isPlaying && at >= last) setPlaying(false);
  const stepOn = useEffectEvent(() => onGo(at + 1));

  useEffect(() => {
    if (!isPlaying) return;
    const stepping = setInterval(stepOn, STEP_MS);
    return () => clearInterval(stepping);
  }, [isPlaying]);

  function go(step: number): void {
    setPlaying(false);
    if (step >= 0 && step <= last) onGo(step);
  }

  function togglePlaying(): void {
    if (at >= last) onGo(0);
    setPlaying(!isPlaying);
  }

  useKeys((event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, Home: -at, End: last - at }[event.key];
    if (step && !event.defaultPrevented && !event.altKey && !event.metaKey) go(at + step);
  });

  const button = (label: string, Icon: LucideIcon, isOff: boolean, act: () => void): ReactNode => (
    <button
      className="button button-icon w-9 aria-disabled:opacity-50"
      aria-label={label}
      title={label}
      aria-disabled={isOff}
      onClick={() => isOff || act()}
    >
      <Icon />
    </button>
  );
  return (
    <div role="group" aria-label={t('label')} className="flex w-full items-center gap-1">
      {button(t(isPlaying ? 'pause' : 'play'), isPlaying ? Pause : Play, last === 0, togglePlaying)}
      <input
        type="range"
        className="mx-1 h-10 w-0 grow accent-accent-ink"
        aria-label={t('scrub')}
        aria-valuetext={valueText}
        max={last}
        value={at}
        onChange={({ target }) => go(target.valueAsNumber)}
      />
      {button(t('first'), ChevronFirst, at === 0, () => go(0))}
      {button(t('back'), ChevronLeft, at === 0, () => go(at - 1))}
      {button(t('forward'), ChevronRight, at === last, () => go(at + 1))}
      {button(t('last'), ChevronLast, at === last, () => go(last))}
    </div>
  );
}
