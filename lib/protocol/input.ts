import { z } from 'zod';
import { accept, refuse, type Result } from '../refusal';
import { MAX_COMMAND_ID_LENGTH, MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH, VISIBLE_CHARACTER } from './limits';

const CONTROL_OR_BROKEN = /[\p{Cc}\p{Cs}]/u;
const PLAIN_TEXT = 'must be plain text, without control characters';

/** One line of text, which is not blank. */
export function lineSchema(most: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(most, `must have 1 to ${most} characters`)
    .refine((line) => VISIBLE_CHARACTER.test(line), `must have 1 to ${most} characters`)
    .refine((line) => !CONTROL_OR_BROKEN.test(line), PLAIN_TEXT);
}

export const nameSchema = lineSchema(MAX_NAME_LENGTH);

export const messageSchema = z
  .string()
  .trim()
  .max(MAX_MESSAGE_LENGTH, `must have at most ${MAX_MESSAGE_LENGTH} characters`)
  .refine((message) => !CONTROL_OR_BROKEN.test(message.replace(/[\t\r\n]/g, '')), PLAIN_TEXT);

export const chatMessageSchema = messageSchema.refine(
  (message) => VISIBLE_CHARACTER.test(message),
  'must not be empty',
);

export const commandIdSchema = z.string().max(MAX_COMMAND_ID_LENGTH);

/** A token of the client's making. It travels in URL paths, and is all that guards a seat. */
export const sessionSchema = z
  .string()
  .regex(/^[\w.~-]{16,200}$/, 'must be 16 to 200 random letters, digits, "-", "_", "." or "~"');

export const publicIdSchema = z.string().regex(/^[\w-]{1,64}$/, 'must be an id');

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

/** A script may well number its shots, its messages and its other commands alike, so each action has ids of its own. */
export function commandIdFor(action: string, id: string | undefined): string | undefined {
  return id === undefined ? undefined : `\n${action} ${id}`;
}
