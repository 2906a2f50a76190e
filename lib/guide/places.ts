import type { GuidePlace } from '@/lib/core/turns/events';

/** A section's id within its page's address. */
export const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');

/** Brackets would end a Markdown link, and `encodeURIComponent` leaves them. */
const encoded = (text: string) =>
  encodeURIComponent(text).replace(/[^\w%-]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);

export function addressOf(workflow: string, { slug, heading }: Omit<GuidePlace, 'title'>): string {
  return `/guide/${encoded(workflow)}/${encoded(slug)}${heading ? `#${encoded(anchorOf(heading))}` : ''}`;
}

/** A section as a traveler picks it out from those of other pages. */
export const nameOfSection = ({ title, heading }: Required<GuidePlace>) =>
  heading === title || heading.endsWith('?') ? heading : `${title}: ${heading}`;
