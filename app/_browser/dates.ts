import { useFormatter } from 'next-intl';

/** In the reader's own time zone, which the pages as they are built cannot know. */
export function useDayText(): (time: number) => string {
  const format = useFormatter();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return (time) => format.dateTime(time, { dateStyle: 'medium', timeZone });
}
