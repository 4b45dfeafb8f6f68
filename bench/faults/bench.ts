import { range } from '@/lib/battleship/grid';
import { reportAgreement } from '../figures';
import { freePort, throwawayPostgresql } from '../postgresql';
import { progress } from '../progress';
import { scratchFolder, serveWardroom } from '../serving';
import { type Aftermath, playThroughKills } from './kills';

const KILLS = 100;

async function ordeal(processes: number, environment: Record<string, string>): Promise<Aftermath> {
  const settings = { ...environment, DATA_DIR: scratchFolder(), PORT: String(await freePort()) };
  let victim = await serveWardroom(settings);
  const others = await Promise.all(range(processes - 1).map(() => serveWardroom(environment)));
  const step = progress('kills', KILLS);
  async function killAndRestart(): Promise<void> {
    await victim.stop();
    victim = await serveWardroom(settings);
    step();
  }
  const aftermath = await playThroughKills({
    urls: [victim, ...others].map(({ url }) => url),
    killAndRestart,
    kills: KILLS,
    seed: 3,
  });
  await Promise.all([victim, ...others].map(({ stop }) => stop()));
  return aftermath;
}

export async function benchKills(): Promise<void> {
  const database = await throwawayPostgresql();
  const aftermaths = {
    SQLite: await ordeal(1, {}),
    'one of two on PostgreSQL': await ordeal(2, { DATABASE_URL: database.url }),
  };
  await database.dispose();
  for (const fault of Object.values(aftermaths).flatMap(({ faults }) => faults)) console.error(fault);
  reportAgreement(
    Object.entries(aftermaths).map(([killed, { games, acknowledged, faults }]) => ({
      killed,
      kills: KILLS,
      games,
      acknowledged,
      agrees: faults.length === 0,
    })),
  );
}
