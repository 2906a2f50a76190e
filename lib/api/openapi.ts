import { z } from 'zod';
import { ENDPOINTS, type Endpoint } from './endpoints';
import { EVENT_WEBHOOKS } from './schemas/event-webhooks';
import { warnings } from './schemas/state';

const failure = z
  .object({ error: z.object({ code: z.string(), message: z.string() }), warnings })
  .meta({ id: 'Error' });

const SIGNATURE_HEADERS = ['webhook-id', 'webhook-timestamp', 'webhook-signature'];

/** The API in OpenAPI 3.1, whose schemas are plain JSON Schema. */
export function describeApi() {
  const schemas: Record<string, unknown> = {};

  /** As input, objects stay open, so that a client made from them outlives a new property. */
  function schemaOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
    // Zod moves a named schema to $defs only where it is inside another.
    const converted = z.toJSONSchema(z.array(schema), { io: 'input', unrepresentable: 'any' });
    const { items, $defs } = JSON.parse(
      JSON.stringify(converted).replaceAll('"#/$defs/', '"#/components/schemas/'),
    );
    Object.assign(schemas, $defs);
    return items;
  }
  const asJson = (schema: object) => ({ 'application/json': { schema } });

  const asForm = (form: z.ZodObject) => ({
    'multipart/form-data': { schema: schemaOf(form.extend({ file: z.array(z.file()).optional() })) },
  });

  function operationOf(
    operationId: string,
    { route, summary, body, form, query, answer, isFile, status, stream }: Endpoint,
  ) {
    const { properties = {}, required = [] } = query ? schemaOf(query) : {};
    return {
      operationId,
      summary,
      parameters: [
        ...[...route.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
          name,
          in: 'path',
          required: true,
          schema: { type: 'string' },
        })),
        ...Object.entries(properties).map(([name, schema]) => ({
          name,
          in: 'query',
          required: required.includes(name),
          schema,
        })),
      ],
      requestBody: body && {
        required: true,
        content: { ...asJson(schemaOf(body)), ...(form && asForm(form)) },
      },
      responses: {
        [status ?? 200]: {
          description: 'Success',
          content: isFile
            ? { '*/*': {} }
            : answer && {
                ...asJson(schemaOf(answer)),
                ...(stream && { 'text/event-stream': { schema: { type: 'string', description: stream } } }),
              },
        },
        default: { description: 'An error', content: asJson(schemaOf(failure)) },
      },
    };
  }

  const paths: Record<string, object> = {};
  for (const [name, endpoint] of Object.entries<Endpoint>(ENDPOINTS)) {
    const [method = '', path = ''] = endpoint.route.split(' ');
    paths[path] = { ...paths[path], [method.toLowerCase()]: operationOf(name, endpoint) };
  }
  const webhooks = Object.entries(EVENT_WEBHOOKS).map(([type, body]) => {
    const post = {
      summary: body.description,
      security: [],
      parameters: SIGNATURE_HEADERS.map((name) => ({
        name,
        in: 'header',
        required: true,
        schema: { type: 'string' },
      })),
      requestBody: { required: true, content: asJson(schemaOf(body)) },
      responses: { '2XX': { description: 'Received' } },
    };
    return [type, { post }];
  });
  return {
    openapi: '3.1.0',
    info: { title: 'Throughline', version: '1' },
    servers: [{ url: '/api/v1' }],
    security: [{ apiKey: [] }],
    paths,
    webhooks: Object.fromEntries(webhooks),
    components: { schemas, securitySchemes: { apiKey: { type: 'http', scheme: 'bearer' } } },
  };
}
