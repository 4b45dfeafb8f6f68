import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { HULL_IDS, pricesOf } from '@/lib/battleship/arsenal/hulls';
import { WEAPONS } from '@/lib/battleship/arsenal/weapons';
import { MAX_FREE_CELLS, MAX_SHIP_SIZE, TURN_ORDERS } from '@/lib/battleship/ruleset';
import { Pending } from '../../_ui/api-status';
import { Chapter, ChapterLink, Figure, Figures } from '../../_ui/chapter';
import { Diagram } from '../board/diagram';
import { WeaponSign } from '../board/glyph';
import { PresetDetail } from '../rules/cards';
import { HullEntry } from '../rules/catalogue';
import { usePresets } from '../rules/summary';
import { DIAGRAMS, TurnTable, WEAPON_DIAGRAMS } from './diagrams';

function Diagrams({ names }: { names: readonly (keyof typeof DIAGRAMS)[] }): ReactNode {
  const t = useTranslations('guide.scenes');
  return (
    <Figures>
      {names.map((name) => (
        <Figure key={name} title={t(name)} caption={t(`${name}Detail`)}>
          <Diagram {...DIAGRAMS[name]} />
        </Figure>
      ))}
    </Figures>
  );
}

function Arsenal(): ReactNode {
  const t = useTranslations();
  const prices = pricesOf(usePresets().data?.find(({ ruleset }) => ruleset.fleet === 'bought')?.ruleset ?? {});
  return (
    <Chapter id="bought" title={t('guide.bought')} lead={t('guide.boughtLead', { budget: prices.budget })}>
      <ul className="card grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-3 p-3 lg:grid-cols-4">
        {HULL_IDS.map((hull) => (
          <li key={hull} className="relative">
            <HullEntry hull={hull} prices={prices} />
          </li>
        ))}
      </ul>
      <Figures>
        {WEAPONS.map((weapon) => (
          <Figure
            key={weapon}
            title={
              <>
                <WeaponSign weapon={weapon} />
                {t(`weapons.${weapon}`)}
              </>
            }
            caption={`${t(`weapons.${weapon}Detail`)} ${t('weapons.reload', { rounds: prices.reloads[weapon] })}`}
          >
            <Diagram {...WEAPON_DIAGRAMS[weapon]} />
          </Figure>
        ))}
      </Figures>
      <p className="max-w-prose">{t('guide.boughtRounds')}</p>
    </Chapter>
  );
}

function Presets(): ReactNode {
  const t = useTranslations('guide');
  const { data: presets, error } = usePresets();
  return (
    <Chapter id="presets" title={t('presets')} lead={t('presetsLead')}>
      {!presets && <Pending problem={error} />}
      <Figures>
        {presets?.map((preset) => (
          <Link
            key={preset.id}
            href={`/create?rules=${preset.id}`}
            className="card p-3 wrap-anywhere hover:border-edge"
          >
            <bdi className="font-semibold">{preset.name}</bdi>
            <PresetDetail preset={preset} />
          </Link>
        ))}
      </Figures>
    </Chapter>
  );
}

export function GuideLinks(): ReactNode {
  const t = useTranslations('guide');
  return (['bought', 'presets'] as const).map((id) => <ChapterLink key={id} id={id} label={t(id)} />);
}

export function Guide(): ReactNode {
  const t = useTranslations();
  return (
    <>
      <Chapter id="basics" title={t('guide.basics')} lead={t('guide.basicsLead')}>
        <Diagrams names={['shots', 'apart', 'touching']} />
      </Chapter>
      <Chapter id="turns" title={t('guide.turns')} lead={t('guide.turnsLead')}>
        <Figures>
          {TURN_ORDERS.map((turns) => (
            <Figure key={turns} title={t(`rules.turns.${turns}`)} caption={t(`guide.${turns}`)}>
              <TurnTable turns={turns} />
            </Figure>
          ))}
        </Figures>
      </Chapter>
      <Chapter id="options" title={t('guide.options')} lead={t('guide.optionsLead')}>
        <Diagrams names={['salvo', 'namesHits']} />
      </Chapter>
      <Chapter
        id="free"
        title={t('guide.free')}
        lead={t('guide.freeLead', { size: MAX_SHIP_SIZE, cells: MAX_FREE_CELLS })}
      >
        <Diagrams names={['long', 'tiny']} />
      </Chapter>
      <Arsenal />
      <Presets />
    </>
  );
}
