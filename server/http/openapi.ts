import { z, type ZodType } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';
import { errorSchema } from '@/lib/protocol/room';
import manifest from '@/package.json';
import type { Route } from './route';

function content(schema: ZodType, mediaType = 'application/json'): { content: Record<string, { schema: ZodType }> } {
  return { content: { [mediaType]: { schema } } };
}

const SECURITY: Record<string, ZodOpenApiOperationObject['security']> = {
  needs: [{ player: [] }],
  takes: [{}, { player: [] }],
};

function describe(route: Route): ZodOpenApiOperationObject {
  const { path, summary, query, body, status = 200, reply, file, image, player, isAdmin } = route;
  const parameters = Object.fromEntries([...path.matchAll(/(?<={)\w+/g)].map(([name]) => [name, z.string()]));
  return {
    summary,
    ...(player && { security: SECURITY[player] }),
    ...(isAdmin && { security: [{ admin: [] }] }),
    requestParams: { path: z.object(parameters), ...(query && { query }) },
    requestBody: body && { required: !body.safeParse(undefined).success, ...content(body) },
    responses: {
      [status]: { description: 'Done', ...content(reply, file?.mediaType ?? image) },
      default: { description: 'Refused, and nothing changed', ...content(errorSchema) },
    },
  };
}

export function openApiDocument(routes: readonly Route[]): ReturnType<typeof createDocument> {
  const paths: ZodOpenApiPathsObject = {};
  for (const route of routes)
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: describe(route) };
  const info = { title: 'Wardroom', version: manifest.version, description: manifest.description };
  const bearer = { type: 'http', scheme: 'bearer' } as const;
  const components = {
    securitySchemes: { player: bearer, ...(routes.some(({ isAdmin }) => isAdmin) && { admin: bearer }) },
  };
  return createDocument({ openapi: '3.1.0', info, paths, components }, { reused: 'ref' });
}
