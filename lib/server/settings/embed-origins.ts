import { z } from 'zod';

/** What both a Content-Security-Policy and a comparison with `event.origin` take to mean one site. */
const ORIGIN = /^https?:\/\/[a-z\d.-]+(:\d+)?\/$/;

const isOrigin = (text: string) => URL.canParse(text) && ORIGIN.test(new URL(text).href);

/** The sites that may frame the widget, each as a browser would write it. */
export const embedOrigins = z
  .string()
  .transform((list) => list.split(/[\s,]+/).filter(Boolean))
  .refine(
    (all) => all.every(isOrigin),
    'has to list whole origins with no path or *, such as https://example.com,https://www.example.com',
  )
  .transform((all) => all.map((each) => new URL(each).origin))
  .default([]);
