import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { FILES_DATABASE } from '../../_browser/device';

// The files that were opened last, so that a reload can read them again. Each tab knows its own by a number.

const KEPT_FILES = 3;

interface Schema extends DBSchema {
  files: { key: number; value: ArrayBuffer };
}

async function inDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(FILES_DATABASE, 1, {
    upgrade: (created) => created.createObjectStore('files', { autoIncrement: true }),
  });
  return work(database).finally(() => database.close());
}

/** It keeps a copy, as the file itself may be changed or removed. */
export async function keepFile(file: Blob): Promise<number> {
  const bytes = await file.arrayBuffer();
  return inDatabase(async (database) => {
    const key = await database.add('files', bytes);
    await database.delete('files', IDBKeyRange.upperBound(key - KEPT_FILES));
    return key;
  });
}

export async function keptFile(key: number): Promise<Blob | undefined> {
  const bytes = await inDatabase((database) => database.get('files', key));
  return bytes && new Blob([bytes]);
}
