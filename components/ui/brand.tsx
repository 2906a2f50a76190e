'use client';

import { createContext, type ReactNode, use } from 'react';
import type { Shades } from '@/lib/core/definition/brand';
import type { PublicBrand } from '@/lib/server/brand';
import { PageLink } from './page-link';

const BrandContext = createContext<PublicBrand | undefined>(undefined);

export const useBrand = () => use(BrandContext);

const rulesOf = ({ accent, soft, on }: Shades) =>
  `:root{--color-lake:${accent};--color-lake-soft:${soft};--color-on-lake:${on}}`;

/** The colours are set on the root, so that dialogs get them too. An inner brand's come later, and win. */
export function Branded({ brand, children }: { brand?: PublicBrand; children: ReactNode }) {
  return (
    <BrandContext value={brand}>
      {brand && (
        <style>
          {`${rulesOf(brand.palette.light)}@media screen and (prefers-color-scheme:dark){${rulesOf(brand.palette.dark)}}`}
        </style>
      )}
      {children}
    </BrandContext>
  );
}

/** The brand's logo or initial. Without a brand, a line that takes a detour and carries on. */
export function Mark({ className }: { className: string }) {
  const brand = useBrand();
  if (brand?.logo) return <img alt="" src={brand.logo} className={`shrink-0 object-contain ${className}`} />;
  return (
    <svg viewBox="0 0 32 32" aria-hidden="true" className={`shrink-0 ${className}`}>
      <circle cx="16" cy="16" r="16" className="fill-lake" />
      {brand ? (
        <text
          x="16"
          y="22"
          textAnchor="middle"
          fontSize="17"
          className="fill-on-lake font-serif tracking-normal"
        >
          {[...brand.name][0]}
        </text>
      ) : (
        <path
          d="M6 20h5c6 0 9-3 9-6.5 0-2.5-1.8-4-4-4s-4 1.5-4 4c0 3.5 3 6.5 9 6.5h5"
          className="fill-none stroke-on-lake"
          strokeWidth="2"
          strokeLinecap="round"
        />
      )}
    </svg>
  );
}

/** The widget has its own, in its bar. */
export function Brand({ compact, home = '/' }: { compact?: boolean; home?: string }) {
  return (
    <PageLink
      href={home}
      className={`flex items-center gap-2.5 rounded font-serif text-xl widget:hidden ${compact ? 'shrink-0' : ''}`}
    >
      <Mark className="size-8" />
      <span className={compact ? 'max-w-64 truncate max-md:sr-only' : 'leading-tight'}>
        {useBrand()?.name ?? 'Throughline'}
      </span>
    </PageLink>
  );
}

/** On paper it shows its address. */
export function PrivacyPolicy({ className }: { className: string }) {
  const { privacyUrl } = useBrand() ?? {};
  return (
    privacyUrl && (
      <a href={privacyUrl} target="_blank" rel="noopener" className={className}>
        <span>
          Privacy policy<span className="hidden print:inline">: {privacyUrl}</span>
        </span>
      </a>
    )
  );
}
