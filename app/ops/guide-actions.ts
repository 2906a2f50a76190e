'use server';

import type { z } from 'zod';
import type { Result } from '@/lib/core/base/refusal';
import { staffAction } from '@/lib/desk/gate';
import { addSection, type NewSection, newSection } from '@/lib/desk/guide/add-section';
import { type AnswerToDraft, answerToDraft, draftAnswer } from '@/lib/desk/guide/answers';
import { changeSection, type SectionChange, sectionChange } from '@/lib/desk/guide/change-section';
import { type Discarding, discard, discarding } from '@/lib/desk/guide/drafts';
import { type Guide, NO_GUIDE, openGuide } from '@/lib/desk/guide/guide';
import { type Pointing, pointAtSection, pointing } from '@/lib/desk/guide/questions';
import { type Trial, trial, tryQuestion } from '@/lib/desk/guide/try-question';
import {
  type Mending,
  mending,
  mendUpload,
  type Publishing,
  publishing,
  publishUpload,
} from '@/lib/desk/guide/uploads';
import { refreshed } from '@/lib/server/http/refreshed';
import type { Role } from '@/lib/server/sessions/members';

function guideAction<Input extends { workflow: string }, Value>(
  role: Role,
  schema: z.ZodType<Input>,
  input: unknown,
  act: (guide: Guide, input: Input) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return staffAction(role, schema, input, async (call, given) => {
    const guide = await openGuide(call, given.workflow);
    return guide ? act(guide, given) : NO_GUIDE;
  });
}

export async function tryGuide(input: Trial) {
  return guideAction('operator', trial, input, tryQuestion);
}

export async function draftForGuide(input: AnswerToDraft) {
  return staffAction('operator', answerToDraft, input, draftAnswer);
}

export async function addToGuide(input: NewSection) {
  return guideAction('admin', newSection, input, addSection);
}

export async function changeGuideSection(input: SectionChange) {
  return guideAction('admin', sectionChange, input, async (...given) =>
    refreshed(await changeSection(...given)),
  );
}

export async function pointAtGuideSection(input: Pointing) {
  return guideAction('admin', pointing, input, pointAtSection);
}

export async function mendGuideUpload(input: Mending) {
  return guideAction('admin', mending, input, async (...given) => refreshed(await mendUpload(...given)));
}

export async function publishGuideUpload(input: Publishing) {
  return guideAction('admin', publishing, input, publishUpload);
}

export async function discardFromGuide(input: Discarding) {
  return guideAction('admin', discarding, input, async (...given) => refreshed(await discard(...given)));
}
