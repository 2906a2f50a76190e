import { paletteOf } from '@/lib/core/definition/brand';
import type { Workflow } from '@/lib/core/definition/workflow';

/** A brand as pages and emails draw it. */
export interface PublicBrand {
  name: string;
  /** A path on this site. */
  logo?: string;
  privacyUrl?: string;
  palette: ReturnType<typeof paletteOf>;
}

export function brandOf({ id, brand }: Pick<Workflow, 'id' | 'brand'>): PublicBrand | undefined {
  return (
    brand && {
      name: brand.name.trim(),
      logo: brand.logo && `/pictures/${id}/${encodeURIComponent(brand.logo)}`,
      privacyUrl: brand.privacyUrl,
      palette: paletteOf(brand),
    }
  );
}

/** A page wears its workflow's brand. Without one it wears the site's, which is the first that any workflow has. */
export function brandFor(
  { conversations }: { conversations: { workflows: ReadonlyMap<string, Workflow> } },
  workflow?: Workflow,
): PublicBrand | undefined {
  const branded = [workflow, ...conversations.workflows.values()].find((each) => each?.brand);
  return branded && brandOf(branded);
}
