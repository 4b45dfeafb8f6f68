import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { daysAfter, isDate, localDateAt, passedEverywhereAt, streakOn } from './calendar';

function dateIn(zone, time) {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
  return localDateAt(Date.parse(time));
}

it('the date turns at the device’s own midnight, on the days when summer time begins and ends too', () => {
  const inNewYork = (time) => dateIn('America/New_York', time);
  expect(['2027-03-14T04:59Z', '2027-03-14T05:00Z', '2027-03-15T03:59Z', '2027-03-15T04:00Z'].map(inNewYork)).toEqual([
    '2027-03-13',
    '2027-03-14',
    '2027-03-14',
    '2027-03-15',
  ]);
  expect(['2027-11-08T04:59Z', '2027-11-08T05:00Z'].map(inNewYork)).toEqual(['2027-11-07', '2027-11-08']);
  expect(dateIn('Pacific/Kiritimati', '2027-01-31T10:00Z')).toBe('2027-02-01');
});

it('a date has passed everywhere when it ends twelve hours behind UTC', () => {
  const end = passedEverywhereAt('2027-01-31');
  expect([end - 1, end].map((time) => dateIn('Etc/GMT+12', new Date(time).toISOString()))).toEqual([
    '2027-01-31',
    '2027-02-01',
  ]);
});

it('only days of the calendar are dates', () => {
  expect(['2028-02-29', '2027-02-29', '2027-1-31', '', 'today'].map(isDate)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(daysAfter('2028-03-01', -1)).toBe('2028-02-29');
});

describe('a streak', () => {
  const done = new Set(['2026-12-28', '2026-12-30', '2026-12-31', '2027-01-01']);

  it('runs back from today to the first day that was missed', () => {
    expect(streakOn('2027-01-01', done)).toBe(3);
  });

  it('lasts through the next day, and no longer', () => {
    expect([streakOn('2027-01-02', done), streakOn('2027-01-03', done)]).toEqual([3, 0]);
  });

  it('is not cut short by doing tomorrow’s before today’s', () => {
    expect(streakOn('2027-01-02', new Set([...done, '2027-01-03']))).toBe(3);
  });

  it('is whole for someone who has flown back into yesterday', () => {
    expect(streakOn('2026-12-31', done)).toBe(3);
  });
});
