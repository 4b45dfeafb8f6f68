import { z, type ZodObject, type ZodType } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';
import { errorSchema } from '@/lib/protocol/room';
import manifest from '../../package.json';
import { OPERATIONS } from './operations';

export interface Operation {
  readonly summary: string;
  readonly query?: ZodObject;
  readonly body?: ZodType;
  /** 200 unless given. */
  readonly status?: number;
  readonly reply: ZodType;
  /** Of the reply, where that is not JSON. */
  readonly mediaType?: string;
}

function content(schema: ZodType, mediaType = 'application/json'): { content: Record<string, { schema: ZodType }> } {
  return { content: { [mediaType]: { schema } } };
}

function describe(
  path: string,
  { summary, query, body, status = 200, reply, mediaType }: Operation,
): ZodOpenApiOperationObject {
  const parameters = Object.fromEntries([...path.matchAll(/(?<={)\w+/g)].map(([name]) => [name, z.string()]));
  return {
    summary,
    requestParams: { path: z.object(parameters), ...(query && { query }) },
    requestBody: body && { required: !body.safeParse(undefined).success, ...content(body) },
    responses: {
      [status]: { description: 'Done', ...content(reply, mediaType) },
      default: { description: 'Refused, and nothing changed', ...content(errorSchema) },
    },
  };
}

export function openApiDocument(): ReturnType<typeof createDocument> {
  const paths: ZodOpenApiPathsObject = {};
  for (const [route, operation] of Object.entries(OPERATIONS)) {
    const [method = '', path = ''] = route.split(' ');
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(path, operation) };
  }
  const info = { title: 'Wardroom', version: manifest.version, description: manifest.description };
  return createDocument({ openapi: '3.1.0', info, paths }, { reused: 'ref' });
}
