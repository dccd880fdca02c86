import type { ReactNode } from 'react'
import type { TokenRole } from '@/lib/client/views/accounts'
import { capitalise } from '@/lib/common/text'
import { ROLE_MEANINGS } from './roles'

interface Props<Role> {
  legend: string
  roles: readonly Role[]
  value: Role
  onChange: (role: Role) => void
}

export function RoleChoice<Role extends TokenRole>({ legend, roles, value, onChange }: Props<Role>): ReactNode {
  return (
    <fieldset>
      <legend className="font-medium">{legend}</legend>
      <div className="mt-1 divide-y overflow-hidden rounded-lg border">
        {roles.map((role) => (
          <label key={role} className="flex cursor-pointer gap-2.5 px-3 py-2 has-checked:bg-sunken">
            <input
              type="radio"
              name="role"
              value={role}
              checked={role === value}
              onChange={() => onChange(role)}
              className="h-lh w-4 shrink-0 accent-ink"
            />
            <span>
              <span className="block font-medium">{capitalise(role)}</span>{' '}
              <span className="block text-caption text-muted">{ROLE_MEANINGS[role]}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  )
}
