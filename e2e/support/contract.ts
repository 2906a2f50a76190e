import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

/** The published objects are open. Here a property that they don't name is a fault too. */
const closed = (_, value) =>
  value?.type === 'object' && value.properties ? { additionalProperties: false, ...value } : value;

/** Holds answers and webhooks against the openapi.json that a server gives. Each check returns what is wrong. */
export async function contractOf(server) {
  const document = JSON.parse(await (await fetch(`${server.url}/api/v1/openapi.json`)).text(), closed);
  const ajv = addFormats(new Ajv({ strict: false, allErrors: true })).addSchema(document, 'api');
  function faultsOf(keys, value) {
    const pointer = [...keys, 'content', 'application/json', 'schema']
      .map((key) => encodeURIComponent(String(key).replaceAll('/', '~1')))
      .join('/');
    const validate = ajv.getSchema(`api#/${pointer}`);
    return validate(value)
      ? []
      : validate.errors.map((each) => `${each.instancePath} ${each.message} ${JSON.stringify(each.params)}`);
  }
  return {
    answer(method, address, { status, body }) {
      const verb = method.toLowerCase();
      const path = Object.keys(document.paths).find((each) =>
        new RegExp(`^${each.replace(/\{\w+\}/g, '[^/]+')}$`).test(address.split('?')[0]),
      );
      const responses = document.paths[path]?.[verb]?.responses;
      if (status >= 400) return faultsOf(['paths', '/conversations', 'post', 'responses', 'default'], body);
      if (!responses?.[status]) return [`${method} ${address} has no ${status} in the document`];
      return status === 204 ? [] : faultsOf(['paths', path, verb, 'responses', status], body);
    },
    webhook: (body) => faultsOf(['webhooks', body.type, 'post', 'requestBody'], body),
  };
}
