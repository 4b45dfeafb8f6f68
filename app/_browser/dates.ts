import { type DateTimeFormatOptions, useFormatter } from 'next-intl';

/** In the reader's own time zone, which the pages as they are built cannot know. */
export function useDayText(timeStyle?: 'short'): (time: number) => string {
  const format = useFormatter();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (time) => format.dateTime(time, { dateStyle: 'medium', timeStyle, timeZone });
}

/** For a date such as 2027-01-31, which has no time zone. */
export function useDateText(style: DateTimeFormatOptions = { dateStyle: 'medium' }): (date: string) => string {
  const format = useFormatter();
  return (date) => format.dateTime(Date.parse(date), { ...style, timeZone: 'UTC' });
}
