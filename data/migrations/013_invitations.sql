-- A seat's `call` and a lobby's `calls` count invitations. Jumma's house rule `call` is put back,
-- known by its value being text. What people typed cannot match, since its quotes are escaped.
UPDATE tables SET document = replace(
    replace(replace(document, '"calls":', '"invitations":'), '"call":', '"invitation":'),
    '"invitation":"',
    '"call":"'
) WHERE instr(document, '"calls":');
