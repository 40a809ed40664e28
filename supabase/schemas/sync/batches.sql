-- Reads and checks the batch that a phone sends, before sync_push applies any of it.

-- Undoes src/domain/sync/packing.ts. A packed mutation is a list: the number of its shape, then its
-- values. A shape is pieces of JSON text and, between them, places in that list.
create function private.unpack(batch jsonb, shapes jsonb)
returns jsonb
language plpgsql
immutable
set search_path = ''
as $$
begin
  -- A shape can repeat a value, so a small request could ask for any amount of text.
  if 50000000 < (
    select sum(pg_column_size(shape) + pg_column_size(item)::bigint * jsonb_array_length(shape))
    from jsonb_array_elements(batch) as item,
      jsonb_extract_path(shapes, item ->> 0) as shape
  ) then
    raise sqlstate 'PT413' using message = 'This batch unpacks to too much.';
  end if;

  return (
    select jsonb_agg(
      case when jsonb_typeof(item) <> 'array' then item else (
        select string_agg(
          case
            when jsonb_typeof(piece) = 'number' then (item -> piece::integer)::text
            else piece #>> '{}'
          end,
          '' order by piece_number
        )::jsonb
        from jsonb_array_elements(shapes -> (item -> 0)::integer)
          with ordinality as shape (piece, piece_number)
      ) end
      order by item_number
    )
    from jsonb_array_elements(batch) with ordinality as listed (item, item_number)
  );
exception
  when data_exception then
    raise sqlstate 'PT400' using message = 'The mutations do not fit their shapes.';
end;
$$;

create function private.check_batch(batch jsonb)
returns void
language plpgsql
set search_path = ''
as $$
begin
  if jsonb_typeof(batch) is distinct from 'array' then
    raise sqlstate 'PT400' using message = 'mutations must be a list.';
  end if;
  if jsonb_array_length(batch) > 1000 or pg_column_size(batch) > 2000000 then
    raise sqlstate 'PT413' using message = 'A batch holds at most 1,000 mutations and 2 MB.';
  end if;
  if exists (
    select
    from jsonb_array_elements(batch) as mutation
    where num_nulls(mutation ->> 'id', mutation ->> 'name', mutation ->> 'version') > 0
  ) then
    raise sqlstate 'PT400' using message = 'Each mutation needs an id, a name and a version.';
  end if;
end;
$$;

grant execute on function private.unpack, private.check_batch to authenticated;
