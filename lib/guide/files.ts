import { readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';

/** What systems and editors leave beside a person's files. */
const LITTER = /^(?:\.|~\$|#.*#$|(?:thumbs\.db|desktop\.ini|__MACOSX|Icon\r)$)|(?:~|\.(?:tmp|swp|bak))$/i;

export interface GuideFile {
  /** Relative to the guide's folder, with forward slashes. */
  name: string;
  path: string;
  /** Absent if it can't be reached, as through a broken link. */
  stats?: Stats;
}

/** Every file in a guide's folder and its sub-folders, of any kind. A workflow need not have the folder. */
export function guideFiles(folder: string): GuideFile[] {
  const seen = new Set<string>();
  function filesAt(name: string): GuideFile[] {
    const path = join(folder, name);
    try {
      const stats = statSync(path);
      if (!stats.isDirectory()) return name ? [{ name, path, stats }] : [];
      // A link may lead back to a folder above it.
      if (seen.has(realpathSync(path))) return [];
      seen.add(realpathSync(path));
      const inside = readdirSync(path).filter((entry) => !LITTER.test(entry));
      return inside.sort().flatMap((entry) => filesAt(name ? `${name}/${entry}` : entry));
    } catch {
      return name ? [{ name, path }] : [];
    }
  }
  return filesAt('');
}
