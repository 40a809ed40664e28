-- What the codes and tokens of accounts have in common.

-- Only this is stored, so that a copy of a table opens nothing.
create function private.hash_secret(secret text)
returns bytea
language sql
immutable
return sha256(convert_to(secret, 'utf8'));
