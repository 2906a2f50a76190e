/** What a traveler should know before sending a file. */
export const filesNoteFor = (noun: string) =>
  `Our team can open what you attach, as can anyone you share this ${noun} with. It stays until you erase your data. Photos lose their location.`;
