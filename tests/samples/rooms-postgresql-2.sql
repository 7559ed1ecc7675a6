-- Schema version 2: a named room in its third game, with the code 46194590.
-- Red's key is "ana", and green's is "djordje". The winners were green and green.


CREATE TABLE covece_additions (
    room bigint NOT NULL,
    rev bigint NOT NULL,
    text text NOT NULL
);

CREATE TABLE covece_games (
    room bigint NOT NULL,
    game integer NOT NULL,
    finished_at bigint,
    record text NOT NULL
);

CREATE TABLE covece_presence (
    room text NOT NULL COLLATE pg_catalog."C",
    server text NOT NULL COLLATE pg_catalog."C",
    written_at timestamp with time zone NOT NULL,
    text text NOT NULL
);

CREATE TABLE covece_rooms (
    id bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    code text NOT NULL COLLATE pg_catalog."C",
    rev bigint NOT NULL,
    whole_rev bigint NOT NULL,
    game integer NOT NULL,
    written_at bigint NOT NULL,
    named boolean DEFAULT false NOT NULL
)
WITH (fillfactor='50');

ALTER TABLE covece_rooms ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME covece_rooms_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE covece_schema (
    version integer NOT NULL
);

CREATE TABLE covece_servers (
    id text NOT NULL COLLATE pg_catalog."C",
    alive_at timestamp with time zone NOT NULL
);

CREATE TABLE covece_states (
    room bigint NOT NULL,
    state text NOT NULL
);

INSERT INTO covece_games VALUES (1, 1, 1798220631, 'covece 1
red: Ana
green: Đorđe
position: red=40 green=39 turn=red
dice: hmac1
commit: 4549a5d95db20d90fe74d277737581c1db918a237641244e0dd7acbeb95d65cd
secret: b99e0c7339c47a66a87285283602d9154d94815ba3ac8155cf06e42d926f5dbd

red 3 -
green 2 39-41
');
INSERT INTO covece_games VALUES (1, 2, 1798220631, 'covece 1
red: Ana
green: Đorđe
position: red=40 green=39 turn=red
score: red=0 green=1
dice: hmac1
commit: 32895f96c217f18f7b3d8ba5661c481f95630685fb5af1c3038fd0258b38fbd1
secret: 51bf6b7ceda3d1f1dab5343b3c0ade95777d45af4e32a7258a21b35a406a7de3

red 5 -
green 2 39-41
');
INSERT INTO covece_games VALUES (1, 3, NULL, 'covece 1
red: Ana
green: Đorđe
position: red=40 green=39 turn=red
score: red=0 green=2
dice: hmac1
commit: 29f4534f147b8e434ef06459a2182df2d49fd055b76953f97b0da860c8f9fbc6

');

INSERT INTO covece_rooms OVERRIDING SYSTEM VALUE VALUES (1, 'qs4w2qnl5s6kqaj4wmjre4nlpf', '46194590', 17, 17, 3, 1798220631, true);

INSERT INTO covece_schema VALUES (2);

INSERT INTO covece_states VALUES (1, '{"room":"qs4w2qnl5s6kqaj4wmjre4nlpf","code":"46194590","rev":17,"game":3,"host":"43bcd6149f77ed7e548e2f96296a967d6a2cb8cbf7f97193d74d752aca4ab552","secret":"668fe235f4e898fd2fc57e17ff08049854fca819134573c5614d7b48113f3766","started":true,"from_device":false,"taken_back":false,"seats":{"red":"human","green":"human"},"rules":"","pieces":1,"head_start":false,"first":null,"position":"red=40 green=39 turn=red","dice":"hmac1","clock":0,"hints":true,"name":"Nedelja","play_rev":14,"setup_rev":13,"roster_rev":3,"waiting_since":1798220631823,"people":[{"key":"166b13def2bd7329a91f6705b1618e0a8421dc1d5f04f5e0d06fe0669c20d7d8","name":"Ana","host":false,"games":2,"wins":0,"streak":0,"best_streak":0,"reviewed":2,"luck":-1.111111,"choices":0,"good_choices":0,"at_stake":0.000000,"blamed":0.000000,"beat":[0,0]},{"key":"9e14db6a19af8d920d102befe7269f6ddfce9cd017492de5bd4aa0446ad473de","name":"Đorđe","host":false,"games":2,"wins":2,"streak":2,"best_streak":2,"reviewed":2,"luck":1.111111,"choices":0,"good_choices":0,"at_stake":0.000000,"blamed":0.000000,"beat":[2,0]}],"holders":[{"wins":0,"id":1,"token":"8d8b177d995bc8fc290e7e8c938aa910f0478f71706dc812bee520b30866da64","salt":"","ready":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false},{"wins":0,"id":0,"salt":"","ready":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false},{"wins":2,"id":2,"token":"3a5dbfa2ee7dd1d846823aead930ac98fca5075d474f38521f5c0985869ec2d7","salt":"","ready":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false},{"wins":0,"id":0,"salt":"","ready":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false}],"requests":[{},{},{},{}],"last_queued":2,"unreviewed":[],"news":{"kind":"none","rev":0,"by":"red","seat":"red","name":""},"opening":{"next":null,"contenders":0,"round":0,"red":0,"blue":0,"green":0,"yellow":0,"rolls":[]},"proposal":{"action":"none","by":"red","choice":false,"agreed":0,"rev":0,"made_at":0},"marks":[0,0,0,0,0]}');

SELECT pg_catalog.setval('covece_rooms_id_seq', 1, true);

ALTER TABLE ONLY covece_additions
    ADD CONSTRAINT covece_additions_pkey PRIMARY KEY (room, rev);

ALTER TABLE ONLY covece_games
    ADD CONSTRAINT covece_games_pkey PRIMARY KEY (room, game);

ALTER TABLE ONLY covece_presence
    ADD CONSTRAINT covece_presence_pkey PRIMARY KEY (room, server);

ALTER TABLE ONLY covece_rooms
    ADD CONSTRAINT covece_rooms_code_key UNIQUE (code);

ALTER TABLE ONLY covece_rooms
    ADD CONSTRAINT covece_rooms_name_key UNIQUE (name);

ALTER TABLE ONLY covece_rooms
    ADD CONSTRAINT covece_rooms_pkey PRIMARY KEY (id);

ALTER TABLE ONLY covece_servers
    ADD CONSTRAINT covece_servers_pkey PRIMARY KEY (id);

ALTER TABLE ONLY covece_states
    ADD CONSTRAINT covece_states_pkey PRIMARY KEY (room);

CREATE INDEX covece_rooms_by_age ON covece_rooms USING btree (named, written_at);
