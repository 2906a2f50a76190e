import type { z } from 'zod';
import { ok, type Result, refused } from '@/lib/core/base/refusal';
import type { MemoryDefinition } from '@/lib/core/definition/memory';
import { type Memory, type MemoryOf, ofKind, SELF, wordingsOf } from '@/lib/core/memory/memory';
import { shortDigestOf } from '@/lib/store/identifiers';
import { identityOf } from './identity';
import { type Change, type Namespace, NO_SUCH_MEMORY } from './namespace';

type Entity = MemoryOf<'entity'>;
type Relation = MemoryOf<'relation'>;
type Attributes = Entity['attributes'];

const MOST_ENTITIES = 500;
const DEEPEST = 4;

/** It follows from an identity, so that what has been forgotten is known if it is saved again. */
export const entityIdOf = (type: string, identity: string) => `${type}-${identity}`;

export const identityDigestOf = (type: string, key: string, value: string) =>
  shortDigestOf(`${type} ${key} ${identityOf(value)}`);

const relationIdOf = ({ from, type, to }: Pick<Relation, 'from' | 'type' | 'to'>) =>
  `relation-${shortDigestOf(`${from} ${type} ${to}`)}`;

/** People and things, and how they are related, held to the workflow's schema. */
export function graphOn(namespace: Namespace, { entities: types = {}, relations = {} }: MemoryDefinition) {
  /** An empty attribute is an absent one. */
  function check(
    type: string,
    given: Attributes,
  ): Result<Pick<Entity, 'text' | 'attributes' | 'identities'>> {
    const definition = Object.hasOwn(types, type) ? types[type] : undefined;
    if (!definition)
      return refused('unknown-target', `There is no entity type "${type}".`, Object.keys(types));
    const { schema, identity = ['name'] } = definition;
    const present = Object.entries(given).flatMap(([key, value]) =>
      value.trim() ? [[key, value.trim()]] : [],
    );
    const parsed = schema.strict().safeParse(Object.fromEntries(present), {
      error: ({ input, code }) =>
        code === 'invalid_type' && input === undefined ? 'It can’t be empty' : undefined,
    });
    if (!parsed.success) return refused('invalid-value', problemIn(parsed.error), Object.keys(schema.shape));
    const attributes: Attributes = JSON.parse(JSON.stringify(parsed.data));
    const identities = identity.flatMap((key) =>
      attributes[key] ? identityDigestOf(type, key, attributes[key]) : [],
    );
    return ok({ text: attributes.name ?? '', attributes, identities });
  }

  /** Adds an entity, or adds to the one that it is. */
  function save(type: string, attributes: Attributes): Promise<Result<Entity>> {
    return namespace.change(['entity'], (memories) => {
      const given = check(type, attributes);
      if (!given.ok) return given;
      const same = ofKind(memories, 'entity').find((entity) => sharesIdentity(entity, given.value));
      if (!same && memories.length >= MOST_ENTITIES)
        return refused('not-possible', `There can be ${MOST_ENTITIES} entities at most.`);
      // What a person has corrected stays as it is, and can still be linked to.
      if (same?.corrected && namespace.origin().actor.kind === 'agent') return ok({ value: same });
      const text = same?.text ?? given.value.text;
      const entity: Entity = {
        id: same?.id ?? entityIdOf(type, given.value.identities[0] ?? shortDigestOf(crypto.randomUUID())),
        kind: 'entity',
        type,
        text,
        attributes: { ...same?.attributes, ...given.value.attributes, name: text },
        identities: union(same?.identities, given.value.identities),
        ...namespace.stamp(same),
      };
      return ok({ put: [entity], value: entity });
    });
  }

  /** Replaces its attributes. It is still known by the old ones, so they don't come back as another entity. */
  function update(id: string, attributes: Attributes): Promise<Result<Entity>> {
    return namespace.change(['entity'], (memories) => {
      const entities = ofKind(memories, 'entity');
      const previous = entities.find((entity) => entity.id === id);
      if (!previous) return NO_SUCH_MEMORY;
      const given = check(previous.type, attributes);
      if (!given.ok) return given;
      const twin = entities.find((other) => other !== previous && sharesIdentity(other, given.value));
      if (twin)
        return refused('not-possible', `That would be the same as ${twin.text}. Merge the two instead.`);
      const identities = union(previous.identities, given.value.identities);
      const entity = { ...previous, ...given.value, identities, ...namespace.stamp(previous) };
      return ok({ put: [entity], value: entity });
    });
  }

  function link(from: string, type: string, to: string): Promise<Result<Relation>> {
    return namespace.change(['entity', 'relation'], (memories) => {
      const definition = Object.hasOwn(relations, type) ? relations[type] : undefined;
      if (!definition)
        return refused('unknown-target', `There is no relation "${type}".`, Object.keys(relations));
      const [start, end] = [from, to].map((id) =>
        id === SELF ? SELF : ofKind(memories, 'entity').find((entity) => entity.id === id)?.type,
      );
      if (!start || !end) return NO_SUCH_MEMORY;
      if (!definition.from.includes(start) || definition.to !== end || from === to)
        return refused(
          'invalid-value',
          `"${type}" goes from a ${definition.from.join(' or ')} to a ${definition.to}.`,
        );
      const id = relationIdOf({ from, type, to });
      const known = ofKind(memories, 'relation').find((relation) => relation.id === id);
      const relation: Relation = {
        id,
        kind: 'relation',
        text: definition.label,
        from,
        type,
        to,
        source: namespace.origin(),
      };
      return ok(known ? { value: known } : { put: [relation], value: relation });
    });
  }

  /** `keep` takes over the other's relations, episodes and identities, and the attributes that it lacks. */
  function merge(keep: string, drop: string): Promise<Result<Entity>> {
    return namespace.change(['entity', 'relation', 'episode'], (memories): Result<Change<Entity>> => {
      const [kept, dropped] = [keep, drop].map((id) =>
        ofKind(memories, 'entity').find((entity) => entity.id === id),
      );
      if (!kept || !dropped) return NO_SUCH_MEMORY;
      if (kept === dropped || kept.type !== dropped.type)
        return refused('invalid-value', 'Only two different entities of one type can be merged.');
      const moved = (id: string) => (id === drop ? keep : id);
      const { relations: touching, episodes } = around(memories, drop);
      const redirected = touching
        .map((relation) => ({ ...relation, from: moved(relation.from), to: moved(relation.to) }))
        .filter(({ from, to }) => from !== to)
        .map((relation) => ({ ...relation, id: relationIdOf(relation) }));
      const entity = {
        ...kept,
        attributes: { ...dropped.attributes, ...kept.attributes },
        identities: union(kept.identities, dropped.identities),
        ...namespace.stamp(kept),
        former: [kept, dropped].flatMap(wordingsOf),
      };
      return ok({
        put: [
          entity,
          ...redirected,
          ...episodes.map((episode) => ({
            ...episode,
            participants: union(episode.participants.map(moved)),
          })),
        ],
        remove: [drop, ...touching.map(({ id }) => id)],
        value: entity,
      });
    });
  }

  async function find({ type, words }: { type?: string; words?: readonly string[] } = {}): Promise<Entity[]> {
    const found = ofKind(await namespace.read({ kinds: ['entity'], words }), 'entity');
    return found.filter((entity) => !type || entity.type === type);
  }

  /** What lies within `depth` steps of an entity, or of the traveler, along relations in either direction. */
  async function traverse(
    start: string,
    { relation, depth = 1 }: { relation?: string; depth?: number } = {},
  ) {
    const memories = await namespace.read({ kinds: ['entity', 'relation'] });
    const known = new Set([SELF, ...ofKind(memories, 'entity').map(({ id }) => id)]);
    const usable = ofKind(memories, 'relation').filter(
      ({ type, from, to }) => (!relation || type === relation) && known.has(from) && known.has(to),
    );
    let reached = [start];
    let walked: Relation[] = [];
    for (let step = 0; step < Math.min(depth, DEEPEST); step++) {
      walked = usable.filter(({ from, to }) => reached.includes(from) || reached.includes(to));
      reached = union(
        reached,
        walked.flatMap(({ from, to }) => [from, to]),
      );
    }
    return {
      entities: ofKind(memories, 'entity').filter(({ id }) => id !== start && reached.includes(id)),
      relations: walked,
    };
  }

  return { save, update, link, merge, find, traverse };
}

/** What refers to an entity. */
export function around(memories: readonly Memory[], id: string) {
  return {
    relations: ofKind(memories, 'relation').filter(({ from, to }) => from === id || to === id),
    episodes: ofKind(memories, 'episode').filter(({ participants }) => participants.includes(id)),
  };
}

const union = (a: readonly string[] = [], b: readonly string[] = []) => [...new Set([...a, ...b])];

const sharesIdentity = (entity: Entity, { identities }: Pick<Entity, 'identities'>) =>
  entity.identities.some((identity) => identities.includes(identity));

const problemIn = ({ issues }: z.ZodError) =>
  issues.map(({ path, message }) => `${path.length > 0 ? `${path.join('.')}: ` : ''}${message}.`).join(' ');
