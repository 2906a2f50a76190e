import type { Metadata } from 'next';
import { escapeHtml } from '@/lib/core/base/html';
import type { PublicBrand } from '@/lib/server/brand';

/** The tab's title and icon, for a page and those beneath it. */
export function tabOf(brand: PublicBrand | undefined, title?: string): Metadata {
  const name = brand?.name ?? 'Throughline';
  return {
    title: { absolute: title ? `${title} · ${name}` : name, template: `%s · ${name}` },
    icons: brand ? (brand.logo ?? initialOf(brand)) : '/icon.svg',
  };
}

function initialOf({ name: [initial = ''], palette: { light } }: PublicBrand): string {
  const letter = `<text x="16" y="23" text-anchor="middle" font-family="sans-serif" font-size="20" fill="${light.on}">${escapeHtml(initial)}</text>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="${light.accent}"/>${letter}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
