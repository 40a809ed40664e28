-- Each supporter's photo. A phone sends a JPEG of 600 px at most, which is far below this limit.

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('member-photos', 'member-photos', true, 1048576, array['image/jpeg']);

-- From the profile, so that a deleted account's live token has no path to write to.
create function private.own_photo_path()
returns text
language sql
stable
set search_path = ''
as $$
  select user_id || '/avatar.jpg'
  from public.profiles
  where user_id = auth.uid();
$$;

-- Anyone who has a photo's address can fetch it. Only staff can list the others.
create policy "people keep one photo, in their own folder"
on storage.objects
for all to authenticated
using (bucket_id = 'member-photos' and name = (select private.own_photo_path()));

create policy "whoever erases people finds their photos"
on storage.objects
for select to authenticated
using (bucket_id = 'member-photos' and (select private.can('people.erase')));

create policy "whoever erases people deletes their photos"
on storage.objects
for delete to authenticated
using (bucket_id = 'member-photos' and (select private.can('people.erase')));

create function private.has_stored_photo(account uuid)
returns boolean
language sql
stable
set search_path = ''
as $$
  select exists (
    select
    from storage.objects
    where bucket_id = 'member-photos'
      and name = account || '/avatar.jpg'
  );
$$;

-- Called after an upload. The address is a path on the project, which does not know its own
-- host, and is new each time, so that no cache shows the photo that was replaced.
create function public.confirm_photo()
returns text
language plpgsql
security definer
set search_path = ''
as $$
declare
  person uuid := private.require_user();
  -- With the time, so that after a restore a phone can tell that its copy is the later one.
  address text := format(
    '/storage/v1/object/public/member-photos/%s?v=%s',
    private.own_photo_path(), (extract(epoch from clock_timestamp()) * 1000000)::bigint
  );
begin
  if not private.has_stored_photo(person) then
    raise sqlstate 'PT404' using message = 'Upload the photo first.';
  end if;

  update public.profiles
  set avatar_url = address
  where user_id = person;

  perform private.award(person, 'photo_uploaded', 'photo', 50, jsonb_build_object('avatar_url', address));
  return address;
end;
$$;

grant execute on function private.own_photo_path, public.confirm_photo to authenticated;
