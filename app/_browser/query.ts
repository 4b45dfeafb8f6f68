import { useSearchParams } from 'next/navigation';

/** A page's choices, kept in its address so that Back, a reload and a link all show the same. An empty value is left out. */
export function useQuery(): [URLSearchParams, (change: Readonly<Record<string, string>>) => void] {
  const query = useSearchParams();
  function change(values: Readonly<Record<string, string>>): void {
    const entries = Object.entries({ ...Object.fromEntries(query), ...values }).filter(([, value]) => value);
    const address = new URL(location.href);
    address.search = new URLSearchParams(entries).toString();
    history.replaceState(null, '', address);
  }
  return [query, change];
}

/** The number of a list's page, from 1. */
export function pageIn(query: URLSearchParams): number {
  return /^[1-9]\d{0,3}$/.test(query.get('page') ?? '') ? Number(query.get('page')) : 1;
}
