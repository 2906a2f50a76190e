import { z } from 'zod';

export type Environment = Record<string, string | undefined>;

export const webAddress = z.url({
  protocol: /^https?$/,
  error: 'has to be an address that starts with http:// or https://',
});
export const webhookAddress = webAddress.pipe(
  z
    .string()
    .refine((url) => !new URL(url).username && !new URL(url).password, 'can hold no user name or password'),
);
export const webhookSecret = z
  .string()
  .refine(
    (text) => text.length >= 38 && z.base64().safeParse(/^whsec_(.+)$/.exec(text)?.[1]).success,
    'has to be whsec_ and then at least 24 random bytes in base64',
  );
export const secret = z
  .string()
  .regex(/^[!-~]+$/, 'can hold only ASCII letters, digits and punctuation, with no spaces');

/** Throws an error that names each bad variable. It never quotes a value, which may be a secret. */
export function parse<Values>(schema: z.ZodType<Values>, given: Environment): Values {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'));
}
