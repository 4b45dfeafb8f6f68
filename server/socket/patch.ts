import type { Operation } from 'fast-json-patch';

type Fields = Readonly<Record<string, unknown>>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function beginsWith(list: readonly unknown[], start: readonly unknown[]): boolean {
  return start.every((item, index) => index < list.length && isSame(item, list[index]));
}

function hasSameKeys(one: Fields, other: Fields): boolean {
  for (const key in one) if (!(key in other)) return false;
  for (const key in other) if (!(key in one)) return false;
  return true;
}

function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) return one.length === other.length && beginsWith(other, one);
  if (!isFields(one) || !isFields(other) || !hasSameKeys(one, other)) return false;
  for (const key in one) if (!isSame(one[key], other[key])) return false;
  return true;
}

/**
 * The JSON Patch between two views, whose keys need no escaping. The library's `compare` copies each value and walks
 * the whole history, and would be the largest cost of a shot.
 */
export function patchBetween(was: unknown, value: unknown, path = '', patch: Operation[] = []): Operation[] {
  if (Array.isArray(was) && Array.isArray(value) && beginsWith(value, was)) {
    for (let at = was.length; at < value.length; at++)
      patch.push({ op: 'add', path: `${path}/${at}`, value: value[at] as unknown });
  } else if (isFields(was) && isFields(value) && hasSameKeys(was, value)) {
    for (const key in value)
      if (!isSame(was[key], value[key])) patchBetween(was[key], value[key], `${path}/${key}`, patch);
  } else patch.push({ op: 'replace', path, value });
  return patch;
}
