-- English and Spanish nicknames, each with the names that it may stand for, as `fold` writes them.
-- No formal name leads to another: Ann and Anna, or Francis and Frances, can share a home.

-- A constant and not a table, so that it is immutable and reads nothing.
create function private.nicknames()
returns jsonb
language plpgsql
immutable
set search_path = ''
as $$
begin
  return '{
    "abbie": "abigail", "abby": "abigail", "abe": "abraham", "addie": "adelaide adeline", "adri": "adriana",
    "aggie": "agnes", "al": "alan albert alfred allen alvin", "ale": "alejandra alejandro",
    "alec": "alexander", "alex": "alejandra alejandro alexander alexandra", "alf": "alfred",
    "alfie": "alfred", "ali": "alison allison", "allie": "alice alison allison", "andi": "andrea",
    "andie": "andrea", "andy": "andrew", "angie": "angela angelica", "anita": "ana",
    "annie": "ann anna anne", "archie": "archibald", "arnie": "arnold", "art": "arthur", "artie": "arthur",
    "babs": "barbara", "barb": "barbara", "barbie": "barbara", "barney": "bernard", "bart": "bartholomew",
    "bea": "beatrice beatriz", "becca": "rebecca", "becky": "rebecca", "bella": "isabel isabella",
    "ben": "benedict benjamin", "benji": "benjamin", "benny": "benjamin",
    "bernie": "bernadette bernard bernice", "bert": "albert robert", "bertie": "alberta",
    "bess": "elizabeth", "bessie": "elizabeth", "beth": "bethany elisabeth elizabeth",
    "beto": "alberto gilberto humberto roberto", "betsy": "elizabeth", "betty": "elizabeth",
    "bev": "beverly", "bill": "william", "billy": "william", "bob": "robert", "bobbi": "roberta",
    "bobbie": "roberta", "bobby": "robert", "brad": "bradford bradley", "bree": "brianna", "bri": "brianna",
    "bridie": "bridget",
    "cal": "calvin", "cam": "cameron", "cami": "camille", "carlitos": "carlos", "carmencita": "carmen",
    "caro": "carolina", "carrie": "caroline carolyn", "cass": "cassandra", "cassie": "cassandra",
    "cat": "catherine", "cate": "catherine", "cathy": "catherine", "cece": "cecilia", "ceci": "cecilia",
    "chabela": "isabel", "chalo": "gonzalo", "char": "charlene", "charley": "charles",
    "charlie": "charles charlotte", "charo": "rosario", "chas": "charles", "chava": "salvador",
    "chayo": "rosario", "checo": "sergio", "chela": "graciela", "chelo": "consuelo", "chente": "vicente",
    "chepe": "jose", "chet": "chester", "chio": "rocio", "chole": "soledad",
    "chris": "christian christina christine christopher", "chrissy": "christina christine",
    "christy": "christina christine", "chucho": "jesus", "chuck": "charles", "chuy": "jesus",
    "cilla": "priscilla", "cindi": "cynthia", "cindy": "cynthia lucinda", "cliff": "clifford clifton",
    "clint": "clinton", "coco": "socorro", "concha": "concepcion", "conchita": "concepcion",
    "connie": "constance", "cris": "cristina cristobal", "cuca": "refugio", "cuco": "refugio",
    "curt": "curtis",
    "dan": "daniel", "dani": "daniela danielle", "danny": "daniel", "dave": "david", "davey": "david",
    "davy": "david", "deb": "deborah debra", "debbie": "deborah debra", "debby": "deborah debra",
    "dee": "delores dolores", "del": "delbert", "denny": "dennis", "di": "diana diane", "dick": "richard",
    "dolly": "dorothy", "dom": "dominic", "don": "donald", "donnie": "donald", "donny": "donald",
    "dot": "dorothy", "dottie": "dorothy", "doug": "douglas", "drew": "andrew",
    "ed": "edgar edmund edward edwin", "eddie": "edgar edmund eduardo edward edwin", "eddy": "edward",
    "edie": "edith", "edu": "eduardo", "eli": "elijah", "ellie": "eleanor", "em": "emily", "emmy": "emily",
    "ernie": "ernest", "etta": "henrietta", "evie": "evelyn",
    "fede": "federico", "fer": "fernanda fernando", "fina": "josefina", "fito": "rodolfo", "flo": "florence",
    "flossie": "florence", "fonsi": "alfonso", "fran": "frances francis", "frank": "francis franklin",
    "frankie": "frances francis", "frannie": "frances", "fred": "alfred frederick", "freddie": "frederick",
    "freddy": "frederick", "fritz": "frederick",
    "gabby": "gabriela gabrielle", "gabe": "gabriel", "gaby": "gabriela", "gail": "abigail",
    "gene": "eugene", "geoff": "geoffrey", "georgie": "georgia", "gera": "gerardo", "geri": "geraldine",
    "gerry": "gerald geraldine", "gertie": "gertrude", "gil": "gilbert gilberto", "gina": "regina",
    "ginny": "virginia", "gordy": "gordon", "goyo": "gregorio", "gracie": "grace", "greg": "gregory",
    "gus": "augustus gustavo", "gwen": "gwendolyn",
    "hal": "harold henry", "hank": "henry", "harry": "harold henry", "harv": "harvey", "hattie": "harriet",
    "herb": "herbert", "herm": "herman", "hettie": "henrietta", "howie": "howard",
    "ike": "isaac", "isa": "isabel", "izzy": "isabel isabella",
    "jack": "john", "jackie": "jacqueline", "jacqui": "jacqueline", "jake": "jacob", "jamie": "james",
    "jan": "janet janice", "jandro": "alejandro", "janie": "jane", "javi": "javier", "jeanie": "jean",
    "jeannie": "jean", "jeff": "geoffrey jeffery jeffrey", "jen": "jennifer", "jenn": "jennifer",
    "jennie": "jennifer", "jenny": "jennifer", "jeri": "geraldine", "jerry": "gerald jerome",
    "jess": "jessica", "jessie": "jessica", "jim": "james", "jimmie": "james", "jimmy": "james",
    "jo": "joanna joanne josephine", "joanie": "joan", "joe": "joseph", "joey": "joseph", "johnnie": "john",
    "johnny": "john", "jon": "jonathan", "jonny": "jonathan", "josh": "joshua", "josie": "josephine",
    "juanita": "juana", "juanito": "juan", "judi": "judith", "judy": "judith",
    "kat": "katherine", "kate": "catherine katharine katherine kathleen kathryn",
    "kathy": "katharine katherine kathleen kathryn",
    "katie": "catherine katharine katherine kathleen kathryn", "katy": "katherine kathryn",
    "kay": "katherine kathryn", "ken": "kenneth", "kenny": "kenneth", "kev": "kevin", "kike": "enrique",
    "kim": "kimberly", "kimmy": "kimberly", "kit": "christopher", "kitty": "catherine katherine",
    "kris": "kristen kristin kristina kristine kristopher", "kristy": "kristina kristine",
    "lalo": "eduardo", "larry": "laurence lawrence", "len": "leonard", "lenny": "leonard", "leo": "leonardo",
    "les": "leslie lester", "lety": "leticia", "lew": "lewis", "lexi": "alexandra alexis",
    "libby": "elizabeth", "licha": "alicia", "lil": "lillian", "lillie": "lillian", "liv": "olivia",
    "livvy": "olivia", "liz": "elisabeth elizabeth", "liza": "elizabeth", "lizzie": "elisabeth elizabeth",
    "lizzy": "elizabeth", "lola": "dolores", "lolita": "dolores", "lottie": "charlotte",
    "lou": "louis louise", "louie": "louis", "lucho": "luis", "lucy": "lucille lucinda", "luke": "lucas",
    "lulu": "lourdes", "lupe": "guadalupe", "lupita": "guadalupe",
    "maddie": "madeline madison", "maddy": "madeline madison", "madge": "margaret", "magda": "magdalena",
    "maggie": "margaret", "mago": "margarita", "mamie": "mary", "mandy": "amanda",
    "manny": "emmanuel manuel", "manolo": "manuel", "manu": "manuel", "marge": "margaret marjorie",
    "margie": "margaret marjorie", "marty": "martha martin", "marv": "marvin", "matt": "matthew",
    "mattie": "martha matilda", "matty": "matthew", "max": "maxine maxwell", "meche": "mercedes",
    "meg": "margaret megan", "mel": "melanie melinda melissa melvin", "memo": "guillermo",
    "menchu": "carmen", "mick": "michael", "mickey": "michael", "miguelito": "miguel", "mike": "michael",
    "mikey": "michael", "millie": "amelia mildred", "mindy": "melinda", "missy": "melissa",
    "mitch": "mitchell", "molly": "mary", "moncho": "ramon",
    "nacho": "ignacio", "nando": "fernando", "nat": "natalie nathaniel", "nate": "nathan nathaniel",
    "ned": "edmund edward", "neil": "cornelius", "nell": "eleanor helen", "nellie": "eleanor helen",
    "neto": "ernesto", "nick": "nicholas", "nicki": "nicole", "nicky": "nicholas", "nikki": "nicole",
    "norm": "norman",
    "ollie": "oliver",
    "paca": "francisca", "paco": "francisco", "paddy": "patrick", "pam": "pamela", "pancha": "francisca",
    "pancho": "francisco", "paquita": "francisca", "paquito": "francisco", "pat": "patricia patrick",
    "patsy": "patricia", "patti": "patricia", "patty": "patricia", "paty": "patricia", "pedrito": "pedro",
    "peg": "margaret", "peggy": "margaret", "penny": "penelope", "pepa": "josefa", "pepe": "jose",
    "pepita": "josefa", "pera": "esperanza", "pete": "peter", "phil": "philip phillip", "pipe": "felipe",
    "polly": "mary", "poncho": "alfonso",
    "quique": "enrique",
    "rafa": "rafael", "randy": "randall randolph", "ray": "raymond", "reg": "reginald", "reggie": "reginald",
    "rich": "richard", "richie": "richard", "rick": "richard", "ricky": "ricardo richard", "rob": "robert",
    "robbie": "robert", "rod": "roderick rodney", "ron": "ronald", "ronnie": "ronald veronica",
    "rosie": "rose rosemary", "rosita": "rosa", "rudy": "rodolfo rudolph", "russ": "russell",
    "ruthie": "ruth",
    "sadie": "sarah", "sal": "salvador", "sally": "sarah", "sam": "samantha samuel", "sammie": "samantha",
    "sammy": "samantha samuel", "sandi": "sandra", "sandy": "alexander alexandra sandra",
    "santi": "santiago", "sebas": "sebastian", "shelley": "michelle", "shelly": "michelle", "sid": "sidney",
    "sly": "sylvester", "sofi": "sofia", "sol": "solomon", "sole": "soledad", "stan": "stanley",
    "steph": "stephanie", "steve": "stephen steven", "stevie": "stephen steven", "stu": "stuart",
    "sue": "susan susanna suzanne", "susi": "susana", "susie": "susan susanna", "suzie": "suzanne",
    "suzy": "susan suzanne",
    "tami": "tamara", "tammy": "tamara", "tavo": "gustavo", "ted": "edward theodore",
    "teddy": "edward theodore", "tere": "teresa", "terri": "teresa theresa",
    "terry": "terence teresa terrence theresa", "tess": "teresa theresa", "theo": "theodore",
    "tillie": "matilda", "tim": "timothy", "timmy": "timothy", "tina": "christina cristina kristina",
    "toby": "tobias", "tom": "thomas", "tommy": "thomas", "toni": "antoinette antonia antonio",
    "tono": "antonio", "tony": "anthony antonio", "topher": "christopher", "tori": "victoria",
    "tricia": "patricia", "trish": "patricia", "trisha": "patricia", "trixie": "beatrice",
    "trudy": "gertrude",
    "val": "valerie", "vern": "vernon", "vero": "veronica", "vic": "victor", "vicki": "victoria",
    "vickie": "victoria", "vicky": "victoria", "vince": "vincent", "vinny": "vincent", "viv": "vivian",
    "wally": "wallace walter", "walt": "walter", "wes": "wesley", "will": "wilbur willard william",
    "willie": "william", "willy": "william", "winnie": "winifred",
    "xander": "alexander",
    "zac": "zachary", "zach": "zachary", "zack": "zachary", "zeke": "ezekiel"
  }'::jsonb;
end;
$$;

-- Null for any other word.
create function private.formal_names(nickname text)
returns text[]
language plpgsql
immutable
strict
set search_path = ''
as $$
begin
  return string_to_array(private.nicknames() ->> nickname, ' ');
end;
$$;

create function private.nicknames_for(formal_name text)
returns text[]
language plpgsql
immutable
strict
set search_path = ''
as $$
begin
  return array(
    select key from jsonb_each_text(private.nicknames()) where strpos(' ' || value || ' ', ' ' || formal_name || ' ') > 0
  );
end;
$$;

-- The folded name, and then each that it may stand for. Two first names agree when these overlap.
create function private.given_names(first_name text)
returns text[]
language plpgsql
immutable
strict
set search_path = ''
as $$
declare
  folded text := private.fold(btrim(first_name));
begin
  return folded || private.formal_names(folded);
end;
$$;
