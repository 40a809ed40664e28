export type Rpc = {
  name: string;
  isStable: boolean;
  parameters: Array<{ name: string; type: string; isOptional: boolean }>;
};

export const LIST_RPCS = `
  select
    proname as name,
    provolatile <> 'v' as "isStable",
    to_jsonb(array(
      select jsonb_build_object(
        'name', proargnames[place], 'type', format_type(type, null), 'isOptional', place > pronargs - pronargdefaults
      )
      from unnest(proargtypes) with ordinality as parameter (type, place)
    )) as parameters
  from pg_proc
  where pronamespace = 'public'::regnamespace
  order by proname`;

/** A statement and its values, which call an RPC as the API would. Each row of its answer comes as text. */
export function callOf({ name, parameters }: Rpc, given: Record<string, unknown>) {
  const used = parameters.filter((each) => each.name in given || !each.isOptional);
  const columns = [...used.map((each) => `"${each.name}" ${each.type}`), "no_argument text"];
  const named = used.map((each) => `"${each.name}" => given."${each.name}"`);
  return [
    `select answered::text as answer
    from jsonb_to_record($1::text::jsonb) as given (${columns}), public.${name}(${named}) as answered`,
    [JSON.stringify(given)],
  ] as const;
}
