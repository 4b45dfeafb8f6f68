import { z } from 'zod';
import { accept, refuse, type Result } from '../refusal';

const MAX_CAUSE_LENGTH = 300;

/** Of a union's branches, the one that the sender meant got past the check of its type, and missed the fewest fields. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  if (issue.code !== 'invalid_union') return issue;
  const missed = (issues: z.core.$ZodIssue[]): number => issues.filter(({ input }) => input === undefined).length;
  const meant = issue.errors
    .toSorted((a, b) => missed(a) - missed(b))
    .flat()
    .find((inner) => inner.path.length > 0 || inner.code !== 'invalid_type');
  return meant ? innermost({ ...meant, path: [...issue.path, ...meant.path] }) : issue;
}

/** The first thing wrong, and where: "rules.width: Too big: expected number to be <=20". */
export function causeOf({ issues: [first] }: z.ZodError): string {
  if (!first) return '';
  const { path, message } = innermost(first);
  return (path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message).slice(0, MAX_CAUSE_LENGTH);
}

export function parseInput<T>(schema: z.ZodType<T>, input: unknown): Result<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return accept(parsed.data);
  // With any option zod takes six times as long, so only a refusal pays for the one that it needs.
  return refuse('malformed', { cause: causeOf(schema.safeParse(input, { reportInput: true }).error ?? parsed.error) });
}
