-- Drafted from supabase/schemas by `npm run migration`. Add steps above or below.

-- End of the drafted part. Checksum e3b0c44298fc

-- Data steps.
