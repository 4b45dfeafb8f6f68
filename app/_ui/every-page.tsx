'use client';

import { type ReactNode, useEffect } from 'react';
import { answerOnDeviceWith } from '../_browser/api';
import { keepFocus } from '../_browser/keyboard';
import { startAudioOnTap } from '../_browser/sound';
import { useOfflineCopy } from '../_offline/register';
import { MissingCodeNotice } from './lazy';

answerOnDeviceWith(() => import('../_device/routes').then((loaded) => loaded.answer));

/** What every page needs running, and which must outlast a move from one page to the next. */
export function EveryPage(): ReactNode {
  useEffect(() => keepFocus(), []);
  useEffect(() => startAudioOnTap(), []);
  useOfflineCopy(false);
  return <MissingCodeNotice />;
}
