'use client';

import { type ReactNode, useEffect } from 'react';
import { keepFocus } from '../_browser/keyboard';
import { startAudioOnTap } from '../_browser/sound';
import { MissingCodeNotice } from './lazy';

/** What every page needs running, and which must outlast a move from one page to the next. */
export function EveryPage(): ReactNode {
  useEffect(() => keepFocus(), []);
  useEffect(() => startAudioOnTap(), []);
  return <MissingCodeNotice />;
}
