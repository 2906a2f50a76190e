import { createContext, use } from 'react';
import { USUAL_PEOPLE } from '@/lib/core/definition/wording';

/** The words of the conversation that is shown, or else those that the desk's workflows share. */
export const PeopleContext = createContext(USUAL_PEOPLE);
export const usePeople = () => use(PeopleContext);
