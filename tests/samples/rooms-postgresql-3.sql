-- Schema version 3: a room in which green has subscribed to pushes, with the code 67195302.
-- Red's key is "ana", and green's is "djordje".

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

CREATE TABLE covece_push (
    secret text NOT NULL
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

INSERT INTO covece_games VALUES (1, 1, NULL, 'covece 1
red: Ana
green: Đorđe
position: red=0,0,0,0 green=0,0,0,0 turn=red
dice: hmac1
commit: fb54fe35ea5ad0a0312058deb47cd69b95e2cdf636c271089c59389c031be0d4

');

INSERT INTO covece_push VALUES ('7a1ad07c23822ae0b0acdf85d12ed00189604fecd0ba9170f0b36ea0cd07c681');

INSERT INTO covece_rooms OVERRIDING SYSTEM VALUE VALUES (1, 'ssucjh7vo6rrpx3ycb3gb4i7fp', '67195302', 5, 5, 1, 1798276459, false);

INSERT INTO covece_schema VALUES (3);

INSERT INTO covece_states VALUES (1, '{"room":"ssucjh7vo6rrpx3ycb3gb4i7fp","code":"67195302","rev":5,"game":1,"host":"909768764ea9d07fbd2b03192967a328b8bb00e6d1a7319254e4537849f428c0","secret":"eaa8238765f853f522c2f753c3cad57675741e242031c1a00157e58999086e44","started":true,"from_device":false,"taken_back":false,"seats":{"red":"human","green":"human"},"rules":"","pieces":4,"head_start":false,"first":"red","dice":"hmac1","days":false,"clock":0,"hints":true,"name":"","play_rev":4,"setup_rev":1,"roster_rev":3,"waiting_since":1798276459439,"people":[{"key":"2cf864450a092ad51dd21eb11bdc1a129dfdc7b63c3987dc738938794927c36f","name":"Ana","host":true,"games":0,"wins":0,"streak":0,"best_streak":0,"reviewed":0,"luck":0.000000,"choices":0,"good_choices":0,"at_stake":0.000000,"blamed":0.000000,"beat":[0,0]},{"key":"385c1b261576b6295ec303fba92e36e362b2fe802528dc42b72094ddae225a00","name":"Đorđe","host":false,"games":0,"wins":0,"streak":0,"best_streak":0,"reviewed":0,"luck":0.000000,"choices":0,"good_choices":0,"at_stake":0.000000,"blamed":0.000000,"beat":[0,0]}],"holders":[{"wins":0,"id":1,"token":"64557cfe8d29c6fa28d985947ad6408e1a3af2c2362d72b62b17b7631b13a4a2","salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0]},{"wins":0,"id":0,"salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0]},{"wins":0,"id":2,"token":"53333ca8686f9c02d0cf00b2d04ab757b66ecf9a41d47ecc39c5b492c4869f92","salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0]},{"wins":0,"id":0,"salt":"","ready":false,"auto":false,"wants":null,"stand_in":false,"timed_out":false,"quit":false,"pushed":[0,0,0,0]}],"requests":[{},{},{},{}],"last_queued":0,"unreviewed":[],"subscriptions":[{"key":"385c1b261576b6295ec303fba92e36e362b2fe802528dc42b72094ddae225a00","endpoint":"http://127.0.0.1:1/sample","p256dh":"BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4","auth":"BTBZMqHH6r4Tts7J_aSIgg","language":"sr","site":""}],"leavers":0,"news":{"kind":"none","rev":0,"by":"red","seat":"red","name":""},"opening":{"next":null,"contenders":0,"round":0,"red":0,"blue":0,"green":0,"yellow":0,"rolls":[]},"proposal":{"action":"none","by":"red","choice":false,"agreed":0,"rev":0,"made_at":0},"marks":[0,0,0,0,0,0]}');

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

