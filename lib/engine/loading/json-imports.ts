import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const JSON_IMPORT = /(?<=\b(?:from|import\s*\(|require\s*\()\s*)(['"])(\.\.?\/[^'"\n]*\.json)\1/g;

/**
 * jiti leaves a JSON file to Node, which reads it once for good. So each import of one is pointed at
 * a virtual module, which is added to `modules`. `read` gives the text to use for a file, as it is imported.
 */
export function withJsonImports(
  importer: { file: string; source: string },
  modules: object,
  read: (file: string, onDisk: string) => string,
): string {
  return importer.source.replace(JSON_IMPORT, (whole, _, specifier: string) => {
    const file = resolve(dirname(importer.file), specifier);
    if (!existsSync(file)) return whole;
    const get = () => moduleOf(parseJson(read(file, readFileSync(file, 'utf8'))));
    Object.defineProperty(modules, file, { get, configurable: true });
    return JSON.stringify(file);
  });
}

/** Some editors begin a file with a byte order mark. */
export const parseJson = (text: string): unknown => JSON.parse(text.replace(/^\uFEFF/, ''));

const moduleOf = (data: unknown) =>
  typeof data === 'object' && data !== null && !('default' in data)
    ? Object.defineProperty(data, 'default', { value: data })
    : { default: data };
