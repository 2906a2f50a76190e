export const ROLES = ['operator', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export interface Member {
  id: string;
  name: string;
  email: string;
  role: Role;
}

export const PASSWORD_LENGTH = { min: 10, max: 128 };

export const hasRole = (member: Member, role: Role) => member.role === role || member.role === 'admin';
