import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import { describeApi } from './openapi';

const document = JSON.parse(JSON.stringify(describeApi()));

test('the document is valid OpenAPI', async () => {
  expect(await new Validator().validate(document)).toEqual({ valid: true });
});

test('it has every route that is served, and no other', () => {
  const served = readdirSync('app/api/v1/conversations', { recursive: true })
    .filter((file) => file.endsWith('route.ts'))
    .flatMap((file) => {
      const path = dirname(join('/conversations', file))
        .replaceAll(sep, '/')
        .replace(/\[(\w+)\]/g, '{$1}');
      const source = readFileSync(join('app/api/v1/conversations', file), 'utf8');
      return [...source.matchAll(/^export const ([A-Z]+)/gm)].map(
        ([, method]) => `${method.toLowerCase()} ${path}`,
      );
    });
  const described = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  expect(described.sort()).toEqual(served.sort());
});

test('a body says what it needs', () => {
  const { schema } = document.paths['/conversations/{id}/facts'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['id', 'text']);
});
