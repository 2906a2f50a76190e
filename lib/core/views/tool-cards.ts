import { z } from 'zod';
import { isObject, type Json } from '@/lib/core/base/json';
import { capitalise, keyInWords } from '@/lib/core/base/prose';
import { showDate } from '@/lib/core/forms/display';
import { NOT_FOR_GUESTS } from '@/lib/core/requests/tool-operations';
import { tellUnconfirmed } from '@/lib/core/requests/tool-outcomes';
import {
  isOpen,
  isSameCall,
  stageOf,
  type ToolRequest,
  type ToolStage,
  toolRequestsIn,
} from '@/lib/core/requests/tool-requests';
import type { Scene } from './scene';

/** A call of a tool that needs permission, with every value that it is to be run with. */
export interface ToolCard {
  approvalId: string;
  title: string;
  stage: ToolStage;
  rows: { label: string; shown: string }[];
  /** Where it stands, once it is allowed. */
  note?: string;
  /** Why the traveler should look twice before allowing it. */
  warning?: string;
  /** Why this reader can't answer it. */
  blockedBy?: string;
}

/** A card stays until its outcome has been told, which a takeover holds up. */
export function toolCardsOf(scene: Scene): ToolCard[] {
  const { news } = scene.state;
  return toolRequestsIn(scene.state)
    .filter((request) => isOpen(request) || news.some(({ approvalId }) => approvalId === request.id))
    .map((request) => toolCardOf(scene, request));
}

export function toolCardOf(scene: Scene, request: ToolRequest): ToolCard {
  const { state } = scene;
  const { id: approvalId, tool } = request;
  const stage = stageOf(state, request);
  const card = { approvalId, title: tool.title, stage, rows: rowsOf(scene, request) };
  if (stage === 'running') return { ...card, note: 'You allowed this. The result will appear here.' };
  if (stage === 'unconfirmed') return { ...card, note: tellUnconfirmed(request) };
  if (stage !== 'awaiting-permission')
    return { ...card, note: state.news.findLast((each) => each.approvalId === approvalId)?.text };
  if (tool.isWithheld) return { ...card, blockedBy: NOT_FOR_GUESTS };
  const isRepeat = toolRequestsIn(state).some(
    (other) => other.status === 'granted' && other.tool.outcome !== 'not-run' && isSameCall(other, request),
  );
  return isRepeat ? { ...card, warning: 'This was allowed once already, with the same details.' } : card;
}

export function rowsOf(
  { workflow, today }: Scene,
  { tool, inputs }: Pick<ToolRequest, 'tool' | 'inputs'>,
): ToolCard['rows'] {
  const { labels = {}, input } = workflow.tools?.[tool.name] ?? {};
  const labelOf = new Map(Object.entries(labels));
  return Object.entries(inputs).map(([key, value = null]) => ({
    label: labelOf.get(key) ?? capitalise(keyInWords(key)),
    shown: showInput(value, optionsIn(input?.shape[key]), today),
  }));
}

/** An enum's values are keys, and are put in words. Any other text is shown as it is. */
function optionsIn(schema: unknown): unknown[] {
  const options: unknown[] = [];
  if (schema instanceof z.ZodType)
    z.toJSONSchema(schema, {
      unrepresentable: 'any',
      override: ({ jsonSchema }) => options.push(...(jsonSchema.enum ?? [])),
    });
  return options;
}

function showInput(value: Json, options: unknown[], today: string): string {
  const show = (inner: Json) => showInput(inner, options, today);
  if (Array.isArray(value)) return value.map(show).join(value.some(isObject) ? '\n' : ', ') || 'None';
  if (isObject(value))
    return Object.entries(value)
      .map(([key, inner]) => `${capitalise(keyInWords(key))}: ${show(inner)}`)
      .join(', ');
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (value === null || value === '') return 'None';
  if (typeof value === 'number') return String(value);
  if (options.includes(value)) return /^[a-z]\w*$/.test(value) ? capitalise(keyInWords(value)) : value;
  const [, date = '', time, zone = ''] =
    /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d(?::[\d.]+)??)(?::00(?:\.0+)?)?(Z|[+-]\d\d:\d\d)?)?$/.exec(value) ?? [];
  if (!z.iso.date().safeParse(date).success) return value;
  const offset = zone && ` UTC${zone.replace('Z', '')}`;
  return time ? `${showDate(date, today)}, ${time}${offset}` : showDate(date, today);
}
