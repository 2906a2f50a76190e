import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';
import { type Mistake, mistake } from './mistake';

extend([a11y, names]);

/** Whose service it is, as travelers see it. */
export interface BrandDefinition {
  name: string;
  /** A file in the workflow's `pictures/`. It is drawn in a square, and is also the tab's icon. */
  logo?: string;
  /** The colour of buttons and links, such as `#8a2b5c`. It has to be readable on the light pages. */
  accent?: string;
  /** The same on the dark pages. Without it, `accent` is lightened until it is readable there. */
  darkAccent?: string;
  privacyUrl?: string;
}

export interface Shades {
  accent: string;
  /** A tint, behind text in the accent. */
  soft: string;
  /** Text on the accent. */
  on: string;
}

/** WCAG's AA for ordinary text. */
const LEAST_CONTRAST = 4.5;

/** `ground` is the background in globals.css against which an accent shows least. A tint is no worse. */
const THEMES = {
  light: { property: 'accent', ground: '#efe7d7', on: '#fffdf8', tint: 95, step: -0.01 },
  dark: { property: 'darkAccent', ground: '#1c2522', on: '#101614', tint: 20, step: 0.01 },
} as const;
type Theme = (typeof THEMES)[keyof typeof THEMES];

function tintOf(accent: string, { tint }: Theme): string {
  const { h, s } = colord(accent).toHsl();
  return colord({ h, s: Math.min(s, 30), l: tint }).toHex();
}

const contrastOf = (accent: string, theme: Theme) =>
  Math.min(...[theme.ground, tintOf(accent, theme)].map((ground) => colord(accent).contrast(ground)));

/** The nearest colour of the same hue that has enough contrast. Black and white do, so there is one. */
function readable(accent: string, theme: Theme): string {
  for (let steps = 0; ; steps++) {
    const shade = colord(accent)
      .lighten(steps * theme.step)
      .toHex();
    if (contrastOf(shade, theme) >= LEAST_CONTRAST) return shade;
  }
}

function shadesOf(given: string, theme: Theme): Shades {
  const accent = readable(given, theme);
  return { accent, soft: tintOf(accent, theme), on: theme.on };
}

/** The pages' own accent, for a brand that names none. */
const USUAL = {
  light: { accent: '#1b6655', soft: '#dfeee6', on: '#fffdf8' },
  dark: { accent: '#7fcfb4', soft: '#203a32', on: '#10201b' },
};

export function paletteOf({ accent, darkAccent = accent }: Partial<BrandDefinition> = {}) {
  return {
    light: accent ? shadesOf(accent, THEMES.light) : USUAL.light,
    dark: darkAccent ? shadesOf(darkAccent, THEMES.dark) : USUAL.dark,
  };
}

export function brandMistakes(brand: BrandDefinition | undefined): Mistake[] {
  return Object.entries(THEMES).flatMap(([name, theme]) => {
    const [path, given] = [`brand.${theme.property}`, brand?.[theme.property]];
    if (given === undefined) return [];
    if (!colord(given).isValid() || colord(given).alpha() < 1)
      return mistake(path, `${path}: "${given}" is not a solid colour. Write one such as #8a2b5c.`);
    const contrast = contrastOf(given, theme);
    if (contrast >= LEAST_CONTRAST) return [];
    return mistake(
      path,
      `${path}: ${given} would be hard to read. Its contrast on the ${name} pages is ${contrast}:1, and text needs ${LEAST_CONTRAST}:1. The nearest shade that passes is ${readable(given, theme)}.`,
    );
  });
}
