import { throwawayPostgresql } from '@/bench/postgresql';

export async function setup() {
  const { url, dispose } = await throwawayPostgresql();
  process.env.TEST_DATABASE_URL = url;
  return dispose;
}
