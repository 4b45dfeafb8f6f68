import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Toggle } from '../_ui/fields';
import { battleshipPreferences } from './storage';

export function Settings(): ReactNode {
  const t = useTranslations('settings');
  const chosen = battleshipPreferences.use();
  const canVibrate = 'vibrate' in navigator && matchMedia('(any-pointer: coarse)').matches;
  return (['aimFirst', ...(canVibrate ? (['vibration'] as const) : []), 'oneBoard', 'coach'] as const).map(
    (setting) => (
      <Toggle
        key={setting}
        label={t(setting)}
        detail={t(`${setting}Detail`)}
        isOn={chosen[setting]}
        onChange={(isOn) => battleshipPreferences.update(() => ({ [setting]: isOn }))}
      />
    ),
  );
}
