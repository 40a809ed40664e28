// Every first name that was given to at least 1,000 Americans born from 1925 to 2010, by the Social
// Security Administration's counts, which are in the public domain: ssa.gov/oact/babynames/limits.html

const NAMES = `
aaden aaliyah aarav aaron aarron aaryn abagail abbe abbey abbi abbie abbigail abbigale abbigayle
abby abbygail abdiel abdul abdullah abdulrahman abe abel abelardo abhinav abigael abigail abigale
abigayle abner abraham abram abran abriana abrianna abrielle abril abygail acacia ace acie ada adah
adair adalberto adaline adalyn adalynn adam adamari adamaris adan adara adarius addie addison
addisyn addyson adel adela adelaida adelaide adelbert adele adelia adelina adeline adelita adell
adella adelle adelyn adelynn aden adena adia adilene adin adina adison aditi aditya adnan adolfo
adolph adolphus adonis adora adrain adrean adreanna adria adrian adriana adriane adrianna adrianne
adriano adriel adrien adriene adrienne adrina adyson aedan aerial afton agapito agatha agnes agustin
agustina aharon ahmad ahmed ahsley aida aidan aide aiden aidyn aiesha aileen ailene ailyn aime aimee
ainsley aisha aislinn aislynn aiyana aiyanna aj aja ajah ajani ajay akash akayla akeelah akeem akhil
akia akil akilah akira akiva akshay al alaa alain alaina alaine alan alana alanah alane alani alanis
alanna alannah alaric alasia alaura alaya alayah alayna alayne alaysha alaysia alba albert alberta
albertha alberto albin albina albino alda alden aldo aldon alea aleah alease alec alecia aleen
aleena aleesha aleia aleida aleigha aleisha alejandra alejandrina alejandro alek aleksander
aleksandra alen alena alene alesha aleshia alesia alessa alessandra alessandro alessia aleta aletha
alethea alethia alex alexa alexander alexandra alexandre alexandrea alexandria alexandro alexandros
alexavier alexcia alexi alexia alexie alexis alexius alexsandra alexsis alexus alexxis alexys
alexzander alexzandra alexzandria aleya aleyah alfonso alfonza alfonzo alford alfred alfreda
alfredia alfredo algie ali alia aliah aliana alianna alica alice alicea alicia alida alijah alina
aline alisa alise alisha alishia alisia alison alissa alisson alita alivia alix aliya aliyah aliza
alizabeth alize allan allana allegra allen allena allene alli allie allisa allison allissa allisson
alliyah ally allyn allysa allyson allyssa alma almeda almeta alois alona alondra alonna alonso
alonza alonzo alora aloysius alpha alphonse alphonso alphonzo alston alta altha althea alton alva
alvaro alvera alverta alvie alvin alvina alvino alvis aly alyce alycia alyna alysa alyse alysha
alyshia alysia alyson alyssa alysse alyssia alyvia alyx amada amadeo amado amador amaiya amal amalia
aman amanda amando amani amar amara amare amari amaria amariah amarie amarion amaris amauri amaya
amayah ambar amber amberlee amberly amberlyn ambria ambrose ambrosia amee ameer ameera ameerah
amelia amelie amer america americo amerie amethyst ami amia amiah amie amiee amin amina aminah
aminata amir amira amirah amit amity amiya amiyah ammar ammie ammon amon amos amparo amy amya amyah
an ana anabel anabella anabelle anahi anahy anai anaiah anais anaiya anakin analee anali analia
analicia analiese analisa analise analy anamaria anamarie anand ananda ananya anas anastacia
anastacio anastasia anay anaya anayah anayeli anders anderson andi andie andra andrae andre andrea
andreana andreas andree andrei andreina andres andrew andrey andria andriana andy aneesa anel anela
anessa anette anfernee angel angela angele angelee angelena angelene angeles angelia angelic
angelica angelie angelika angelina angeline angelique angelita angella angelle angelo angely angelyn
angie angle anglea angus anh ani ania aniah anibal anika anil anisa anish anisha anissa anita anitra
aniya aniyah anja anjali anjanette anjel anjelica ann anna annabel annabell annabella annabelle
annah annalee annaliese annalisa annalise annamae annamaria annamarie annastasia anne anneliese
annelise annemarie annett annetta annette annice annie annika annis annissa annita annmarie ansel
anselmo ansley anson anthoney anthony antione antionette antoine antoinette anton antone antonella
antonette antoni antonia antonietta antonina antonino antonio antony antron antuan antwain antwan
antwaun antwon antwone anushka anwar anya anyah anyssa apolinar apollo apolonio april apryl ara
arabella araceli aracelis aracely aram aramis araseli araya arcelia arch archer archibald archie
ardell ardella arden ardis ardith ardyce areli arely aren aretha ari aria ariadna ariadne ariah
arian ariana ariane arianna arianne aric arica arie ariel ariela ariella arielle aries arik arika
arin arion arionna aris arissa ariyah ariyana ariyanna arizona arjun arla arlan arland arlean arleen
arlen arlena arlene arleth arletha arletta arlette arley arlie arlin arlinda arline arlis arliss
arlo arlon arlyn arlys armaan arman armand armanda armando armani armen armida armin arminda armon
armond armondo armoni arnaldo arnav arne arnell arnett arnetta arnie arnita arnold arnoldo arnulfo
aron arriana arrianna arron arsenio art artemio arther arthur artie artis arturo arun arvel arvid
arvil arvilla arvin arwen arya aryan aryana aryanna aryeh aryn asa asad asha ashante ashanti ashby
ashely asher ashia ashlea ashlee ashlei ashleigh ashley ashli ashlie ashlin ashly ashlyn ashlynn
ashlynne ashten ashtin ashton ashtyn ashwin asia asiah asma aspen aston astrid asya athena atiya
atticus aubree aubrey aubri aubriana aubrianna aubrie aubry auburn audie audra audrea audree audrey
audriana audrianna audrie audrina audry august augusta augustin augustina augustine augusto augustus
aundra aundre aundrea aura aurelia aurelio aurora austen austin auston austyn auther author authur
autry autum autumn ava avah avalon avani avelina aven averi averie avery avi aviana avianna avion
avis aviva avon avraham avril avrohom awilda axel aya ayaan ayah ayan ayana ayanna aydan ayden aydin
ayesha ayla ayleen aylin ayman aysha aysia ayush azael azalea azalia azaria azariah azia aziza
azriel azucena azul azure babette baby babyboy babygirl baila bailee baileigh bailey bailie baily
bakari baker baldemar baleigh baltazar bambi bao barb barbara barbie barbra bari barney baron
barrett barrie barrington barron barry bart bartholomew bartley barton baruch basil basilio baxter
baylee bayleigh bayley baylie baylor bea beatrice beatris beatrix beatriz beau bebe becca beck
beckett beckham becki beckie becky belen belia belinda bella belle belva ben benard benedict benicio
benigno benita benito benjaman benjamen benjamin benjamine benji benjiman bennet bennett bennie
benny benson bentley benton berenice berkeley berkley berlin berna bernabe bernadette bernadine
bernard bernardine bernardino bernardo berneice bernell bernetta bernhard bernice bernie berniece
bernita beronica berry bert berta bertha bertie berton bertram bertrand beryl bess bessie beth
bethanie bethann bethanne bethany bethel betsey betsy bette bettie bettina betty bettyann bettye
bettylou betzaida beulah beverlee beverley beverly bevin beyonce bianca bianka bibiana bilal bill
billi billie billiejo billy billye birdie bishop bjorn blade blain blaine blair blaire blaise blaize
blake blakely blanca blanch blanche blane blas blayne blaze blessing blondell blossom blythe bo bob
bobbi bobbie bobbiejo bobbijo bobby bobbye bobette bode boden bodhi bodie bonifacio bonita bonni
bonnie bonny booker boone boris boston bowen boyce boyd bracha brad braden bradford bradlee bradley
bradly bradon brady bradyn braeden braedon braedyn braelyn braelynn braiden brain branda brandan
brande brandee branden brandi brandice brandie brandin brando brandon brandt brandy brandyn brannon
branson brant brantley braulio braxton brayan brayden braydon braylee braylen braylin braylon
brayton brea breana breann breanna breanne breauna breck brecken bree breeana breeann breeanna
brenda brendan brenden brendon brenna brennan brennen brennon brent brenton breon breona breonna
bret brett breyana breyanna bria briahna brian briana brianda briann brianna briannah brianne briar
briauna brice bridger bridget bridgett bridgette bridgit brie brieanna brielle brien brienna brienne
brigette briggs brigham brighton brigid brigit brigitte briley brina brinda brinley brion briona
brionna brisa briseida briseyda brissa bristol brita britani britany britnee britney britni britny
britt britta brittan brittaney brittani brittanie brittany britteny brittnay brittnee brittney
brittni brittnie brittny britton broc brock broderick brodie brodrick brody brogan bronson bronwyn
brook brooke brookelyn brookelynn brooklin brooklyn brooklynn brooklynne brooks bruce brunilda bruno
bryan bryana bryanna bryant bryce brycen brylee bryleigh brylie bryn bryna brynlee brynn brynna
brynne bryon brysen bryson bryton buck bud buddy buffy buford bulah bunny burdette burke burl burley
burnell burnett burnice burt burton buster butch byran byron cade caden cadence cady caeden cael
caelan caelyn caesar caiden caila cailee cailey cailin cailyn cain caine caitlan caitlin caitlyn
caitlynn cal calandra cale caleb caleigh calen caley cali calie calista calla callan calleigh callen
calli callie callista callum cally calvert calvin cam cambria camden camdyn camelia camellia cameo
cameran cameren cameron cameryn cami camie camila camilla camille camillia camilo cammie cammy
campbell camren camron camry camryn canaan candace candance candelaria candelario candi candice
candida candido candie candis candise candra candy candyce cannon canon canyon capri caprice cara
cardell caren caressa carey cari caridad carie carin carina carisa carissa carl carla carlee carleen
carleigh carlena carlene carleton carletta carlette carley carli carlie carlin carline carlis
carlisle carlita carlo carlos carlota carlotta carlton carly carlye carlyle carlyn carma carman
carmel carmela carmelita carmella carmelo carmen carmina carmine carmon carnell carol carolann
carolanne carole carolee carolin carolina caroline caroll carolyn carolyne carolynn caron carri
carrie carrington carrol carroll carry carsen carson carsten carsyn carter carver cary caryl caryn
carys casandra case casen casey cash casi casie casimir cason casondra casper cass cassady cassandra
cassaundra cassey cassi cassia cassidy cassie cassius cassondra cassy catalina catarina catarino
cate catelyn caterina catharine catherin catherine catheryn cathey cathi cathie cathleen cathrine
cathryn cathy catina catlin catrice catrina cavan cavin cayce cayden caydence cayla caylee cayleigh
cayley caylie caylin ceara ceasar cecelia cecil cecile cecilia cecilio cecily cedar cedric cedrick
celena celene celesta celeste celestina celestine celestino celia celina celinda celine celso ceola
cera cesar chace chad chadd chadrick chadwick chaim chaise chaka chan chana chance chancellor
chancey chanda chandler chandra chanel chanell chanelle chaney channel channing channon chantal
chantay chante chantel chantell chantelle chari charis charise charisma charissa charisse charita
charity charla charlean charlee charleen charleigh charlena charlene charles charlesetta charleston
charletta charlette charley charli charlie charline charlize charlotte charlsie charlton charly
charlyn charmaine charmayne charolette charon chas chase chasen chasidy chasity chassidy chassity
chastity chauncey chauncy chava chaya chayce chayse chayton chaz chazz che chelsa chelsea chelsee
chelsey chelsi chelsie chelsy chenoa cher chere cheree cherelle cheri cherice cherie cherilyn
cherise cherish cherisse cherita cherlyn cherokee cherri cherrie cherry cherryl cheryl cherylann
cheryle cheryll chesley chesney chester chet chevelle chevy cheyann cheyanna cheyanne cheyenne
chiara china chip chiquita chirstopher chistopher chloe chloee chole chris chrissy christ christa
christain christal christan christeen christel christen christena christene christi christian
christiana christiane christianna christianne christie christin christina christine christinia
christion christofer christoher christon christop christoper christoph christophe christopher
christos christpher christy chrystal chuck chyanne chyenne chyna chynna cian ciana cianna ciara
ciaran ciarra cicely cielo cienna ciera cierra cinda cindi cindie cindy cinnamon cinthia cinthya
cipriano ciro citlali citlalli citlaly cj clair claire clancy clara clarance clare clarence claretha
claribel clarice clarine clarisa clarissa clarisse clarita clark clarke classie claud claude
claudette claudia claudie claudine claudio clay clayton clearence clem clement clemente clementina
clementine clemmie cleo cleon cleopatra cleophus cleta cletis cletus cleve cleveland cliff clifford
cliffton clifton clint clinton clive cloe cloey clover clovis cloyd clyde coby codey codi codie cody
coen cohen colbie colby cole coleen coleman colene coleton coletta colette coley colin colleen
collen collette collier collin collins collis colson colt colten colter coltin colton columbus conan
concepcion concetta concha conchita conley connell conner connie connor conor conrad conrado
constance constantine constantino consuela consuelo contessa conway cooper cora coral coralee
coralie corban corbett corbin corby corbyn cord cordelia cordell cordero coreen corena corene
coretta corey cori corie corin corina corine corinna corinne corinthia corissa corliss cormac cornel
cornelia cornelio cornelious cornelius cornell correy corrie corrin corrina corrine corrinne corry
cort cortez cortland cortney corwin cory cosette cosme cosmo coty courtenay courteney courtland
courtnee courtney courtnie coy cozette craig crawford creed creighton cris criselda crispin crissy
crista cristal cristen cristi cristian cristie cristin cristina cristine cristobal cristofer
cristopher cristy crosby cruz crysta crystal crystle cullen curley curry curt curtis curtiss cutter
cy cydney cyle cyndi cyndy cynthia cyril cyrus dacia dafne dagoberto dahlia daija daijah dain daina
daisey daisha daisy daivd daja dajah dajon dajuan dakari dakoda dakota dakotah dale dalen dalene
dalia dalila dalilah dallas dallin dallis dalton dalvin damani damarcus damari damario damarion
damaris damarius damen dameon damian damien damion damita damon damond damone damonte dan dana danae
danasia dandre dandrea dane daneen daneil danell danelle danesha danette dangelo dani dania danial
danica daniel daniela daniele daniell daniella danielle danika danilo danisha danita dann danna
dannette danni dannie danniel dannielle danny dante danthony dany danya danyel danyell danyelle
daphine daphne daphney daquan dara darby darcel darcey darci darcie darcy darek darel darell daren
daria darian dariana darice darick dariel darien darin dario darion darious daris darius darl darla
darleen darlena darlene darline darlyn darlyne darnel darnell darold daron darrel darrell darren
darrian darrick darrien darrin darrion darris darrius darron darry darryl darryle darryll darryn
darvin darwin daryl daryle daryll daryn dasani dasean dasha dashaun dashawn dashiell dashon dasia
dathan daulton daunte dava davante dave daven daveon davey davi davia davian david davida davie
davin davina davion davis davon davonta davontae davonte davy dawayne dawn dawna dawne dawson dax
daxton dayana dayanara dayanna dayla daylan dayle daylen daylin daylon daymon dayna dayne daysha
dayshawn daysi dayton dayvon de dea deacon deadra dean deana deandra deandre deandrea deane deangela
deangelo deann deanna deanne deante deanthony deasia deb debbi debbie debbra debby debera debi
debora deborah deborha debra debrah debroah decarlos december declan dede dedra dedric dedrick dee
deeann deeanna deedee deedra deegan deena deidra deidre deion deirdra deirdre deisy deitra deja
dejah dejon dejuan del delaina delaine delana delane delaney delanie delano delbert delena delfina
delfino delia delicia delila delilah delina delinda delisa dell della delma delmar delmas delmer
delois deloise delon delonte delora delores delories deloris delorise delorse delphia delphine
delroy delta delton delvin delvon delwin demarco demarcus demari demario demarion demaris demarius
demarkus demetra demetri demetria demetric demetrice demetrio demetrios demetrious demetris
demetrius demi demian demitri demitrius demond demonte dempsey dena denae denali deneen denese denia
denice deniece denis denise denisha denisse denita deniz denna dennie dennis dennise denny denton
denver denyse denzel denzell denzil deon deona deondra deondre deonna deonta deontae deonte dequan
derald dereck derek dereon derian deric derick derik deron derreck derrek derrel derrell derric
derrick derrik derrion derron derry derwin deryl desarae desaray desean deserae deseree deshaun
deshawn deshon deshun desi desirae desiray desire desirea desiree desmon desmond despina dessa
dessie destani destanie destany desteny destin destine destinee destiney destini destinie destiny
destry detra detrick dev devan devante devaughn deven devin devine devion devlin devon devona
devonna devonne devonta devontae devonte devora devorah devyn dewayne dewey dewitt dexter deyanira
deysi dezarae dezirae deziree dezmond dhruv dia diamond dian diana diandra diane diann dianna dianne
diante dick dickie diedra diedre diego dierdre dietrich dijon dilan dillan dillard dillion dillon
dimas dimitri dimitrios dimple dina dinah dino dion diona diondre dione dionicio dionna dionne
dionte dior dirk divine divya dixie dixon diya djuan dmitri dock dodie dolan dollie dolly dolores
doloris domenic domenica domenick domenico dominga domingo dominic dominica dominick dominik
dominique dominque domonic domonique don dona donal donald donato donavan donavin donavon dondi
dondre donell donella donelle donetta donette donielle donisha donita donn donna donnamarie donnell
donnetta donnette donnie donnis donny donovan donta dontae dontavious dontay donte dontrell donya
dora doran dorathy dorcas doreatha doreen dorene doretha doretta dori doria dorian dorie dorien
dorinda dorine doris dorla dorman dorotha dorothea dorothy dorris dorsey dortha dorthea dorthey
dorthy dory dottie dotty doug douglas douglass dov dovid dovie doyle drake draven drayton dreama
drema drew drexel dru drucilla drue drusilla duane dudley dujuan duke dulce duncan duran durand
durell durrell durward durwood dustan dusten dusti dustin duston dusty dustyn duwayne dwain dwaine
dwan dwane dwayne dwight dwyane dyamond dyan dyana dyanna dylan dyllan dyllon dylon dymond dynasty
eamon ean earl earle earlean earleen earlene earlie earline early earnest earnestine earnie eartha
earvin easter easton eben ebone ebonee eboni ebonie ebony echo ed eda edd eddie eddy eden eder edgar
edgard edgardo edie edison edith edmond edmund edmundo edna edrick edsel edson eduard eduardo edward
edwardo edwin edwina edythe effie efraim efrain efrem efren egypt ehren eian eileen eilene eitan
eladio elaina elaine elam elan elana elayna elayne elba elbert elda elden elder eldon eldora eldred
eldridge eleana eleanor eleanora eleanore elease eleazar elena eleni elenor elenora elexis elexus
elgin eli elia elian eliana elianna elias eliazar elicia elida elie eliel eliezer eligah eligio
elijah elin elina elinor elinore elio eliot eliott elisa elisabet elisabeth elise eliseo elisha
elisheva elisia elissa eliud eliyahu eliza elizabet elizabeth elizebeth elke ella elle ellen ellena
ellery elli elliana ellianna ellie elliot elliott ellis ellison ellsworth elly ellyn elma elmer
elmira elmo elmore elna elnora elodia elois eloisa eloise elon elora elouise eloy elroy elsa elsie
elton elva elvera elvia elvie elvin elvina elvira elvis elwin elwood elwyn ely elysa elyse elysia
elyssa elza elzie ema emalee eman emani emanuel ember emelda emelia emelie emeline emely emelyn
emerald emerson emersyn emery emi emil emile emilee emiley emili emilia emiliano emilie emilio
emilly emily emir emma emmalee emmaleigh emmaline emmalyn emmanuel emme emmeline emmerson emmet
emmett emmie emmit emmitt emmy emogene emoni emory ena endia enedina enid ennis enoch enola enos
enrico enrique enriqueta enzo ephraim epifanio era erasmo eriberto eric erica erich erick ericka
erie erik erika erin erinn eris erlene erlinda erma ermelinda erminia erna ernest ernestina
ernestine ernesto ernie ernst eron errick errin errol erskine ervin erwin eryka erykah eryn erynn
esai esau esequiel esha esme esmeralda esperanza essence essie esta esteban estefani estefania
estefany estel estela estell estella estelle estephanie ester estevan esther eston estrella eternity
ethan ethel ethelene ethelyn ethen etienne etta eugena eugene eugenia eugenie eugenio eula eulalia
eulalio eunice eusebio eva evalyn evan evander evangelina evangeline evans evaristo eve evelia
evelin evelina eveline evelyn evelyne evelynn ever everardo everett everette evert evette evie evin
evita evon evonne evyn ewan ewell ezekiel ezell ezequiel ezra fabian fabiana fabio fabiola fae faigy
fairy faisal faith fallon falon fannie fanny fantasia farah faris faron farrah farrell farris fatima
fatimah fatoumata faustino fausto favian faviola fawn fay faye fayth federico felecia felica felice
felicia feliciano felicita felicitas felicity felipa felipe felisa felisha felix felton female
fenton ferdinand fermin fern fernanda fernando ferne ferrell ferris fidel fidencio filiberto filip
filomena finis finley finn finnegan finnian fiona fisher flavia flavio fletcher flint flo flor flora
florence florencia florencio florene florentino floretta floria florian florida florinda florine
flossie floy floyd flynn fonda ford forest forrest foster foy fran france francene frances francesca
francesco franchesca francheska francie francina francine francis francisca francisco franco
francois frank frankie franklin franklyn franky fransisco franz frazier fred freda fredda freddie
freddrick freddy frederic frederica frederick fredericka fredia fredric fredrick fredricka fredy
freeda freedom freeman freida freya frida frieda fritz fulton furman gabe gabino gabrial gabriel
gabriela gabriele gabriell gabriella gabrielle gael gaetano gage gaige gail gaines gala gale galen
galilea gamaliel gannon gardenia gardner garet gareth garett garey garfield garland garner garnet
garnett garold garren garret garrett garrick garrison garry garth garvin gary gaspar gaston gatlin
gauge gaven gavin gavino gavyn gay gaye gayla gayle gaylen gaylene gaylon gaylord gaynell gaynelle
gearld gearldine geary geena gema gemma gena genaro gene genell genelle general genesis geneva
genevie genevieve genia genie genna gennaro gennie gennifer genny geno genoveva gentry geoff
geoffery geoffrey georgann georganna georganne george georgeann georgeanna georgeanne georgene
georgetta georgette georgia georgiana georgiann georgianna georgianne georgie georgina georgine
geovanni geovanny geovany gerald geraldine geraldo geralyn gerard gerardo geremy gerhard geri
germaine german gerold gerome geronimo gerri gerrie gerrit gerry gerson gertie gertrude gia giacomo
giada gian giana giancarlo gianluca gianna gianni giavanna gibson gideon gidget gifford gigi gil
gilbert gilberto gilda giles gill gillian gina ginamarie ginger ginny gino giorgio giovani giovanna
giovanni giovanny giovany girard gisel gisela gisele gisell giselle gissel gissell gisselle gitty
giulia giuliana giuseppe gizelle gladis gladys glen glenda glendon glendora glenn glenna glennie
glennis glennon glenwood glinda gloria glory glyn glynda glynis glynn godfrey golda golden goldie
gonzalo gorden gordon gorge grace gracee gracelyn gracelynn gracen gracey graci gracia gracie
graciela gracy gracyn grady graeme graham graig grant granville gray grayce graydon graysen grayson
grecia greer greg gregg greggory gregoria gregorio gregory greta gretchen gretta grey greyson
gricelda griffen griffin griffith grisel griselda grover guadalupe guido guillermina guillermo
guinevere gunnar gunner gus gussie gustav gustave gustavo guy gwen gwenda gwendolyn gwenn gwenyth
gwyn gwyneth gwynne gypsy hadassah haden hadi hadley hagen haiden haidyn hailee haileigh hailey
hailie haily hakeem hakim hal halee haleigh haley hali halie halima halle halley halli hallie
hamilton hampton hamza hana hanah hanan hank hanna hannah hans hansel hanson hardy harlan harland
harlee harleigh harlen harlene harley harlie harlin harlon harlow harmon harmoni harmonie harmony
harold harper harrell harriet harriett harriette harris harrison harry hartley harvey harvie hasan
haskell hassan hattie haven haydee hayden haydn hayes hayle haylee hayleigh hayley hayli haylie
hayward haywood hazel hazen hazle heath heather heaven heavenly heber hector hedy heide heidi heidy
helaine helen helena helene helga hellen henderson henery henri henrietta henry herb herbert herbie
heriberto herlinda herman hermelinda herminia herminio hermon hernan herschel hershel hershell
hester hettie heyward hezekiah hiba hiedi hilario hilary hilbert hilda hildred hillard hillary
hilliard hilton hipolito hiram hobart hobert hogan holden holland holley holli hollie hollis holly
homer homero honesty honey honor hoover hope horace horacio hortencia hortense hortensia hosea
houston howard howell hoyt hubert hudson huey hugh hughie hugo humberto hunter hurley hussein huston
huy hyman hyrum iain ian ibrahim ida idalia idell idella idris iesha ieshia ignacio ignatius ike ila
ilan ilana ilda ileana ileen ilene iliana illa illiana ilona ilse ima iman imani imanol imari imelda
immanuel imogene imran ina india indiana indigo indira indya inell ines inez infant inga inger
ingrid iola iona ione ira iran ireland irena irene irina iris irish irma irvin irving irwin isa
isaac isaak isabel isabela isabell isabella isabelle isac isacc isadora isadore isael isai isaiah
isaias isaih isamar isaura isela isha ishaan ishan ishmael isiah isidoro isidro isis isla ismael
ismail isobel israel isreal issa issac issiah italia itzel iva ivan ivana ivanna ivelisse ivette
ivey ivie ivon ivonne ivory ivy iyana iyanna iyonna izaac izaak izabel izabella izabelle izaiah izak
izayah jabari jabril jacalyn jacari jace jacee jacelyn jacen jacey jaci jacie jacinda jacinta
jacinto jack jackelin jackeline jackelyn jacki jackie jacklyn jacklynn jackqueline jackson jacky
jaclyn jaclynn jacob jacobe jacobi jacobo jacoby jacolby jacorey jacqualine jacqualyn jacque
jacquelene jacquelin jacqueline jacquelyn jacquelyne jacquelynn jacques jacquetta jacquez jacquie
jacquline jacqulyn jacy jad jada jadah jadan jadarius jade jadelyn jaden jadiel jadin jadon jadyn
jae jaeda jaeden jaedon jaedyn jael jaela jaelen jaelin jaelyn jaelynn jagger jahaira jaheim jahiem
jahir jahlil jahmal jahmir jai jaida jaidan jaiden jaidon jaidyn jaila jailen jailene jailyn jailynn
jaime jaimee jaimi jaimie jaina jair jairo jairus jaison jajuan jakai jakari jakayla jake jakeb
jakia jakira jakiya jakob jakobe jakub jala jaleah jaleel jaleesa jalen jalene jalil jalin jalisa
jalissa jaliyah jalon jalyn jalynn jalyssa jama jamaal jamaica jamaine jamal jamall jamar jamarcus
jamari jamario jamarion jamarius jamarr jamaya jame jamee jameel jameelah jameka jamel jamell
jamelle jamere james jamesha jameson jamey jami jamia jamiah jamichael jamie jamieson jamika jamil
jamila jamilah jamilla jamin jamir jamison jamiya jamiyah jammie jamon jamy jamya jan jana janae
janai janay janaya jane janea janean janee janeen janel janell janella janelle janelly janely janene
janese janessa janet janeth janett janetta janette janey jani jania janiah janice janie janiece
janina janine janis janise janita janiya janiyah jann janna jannah jannelle jannet jannette jannie
jansen january janya janyce jaquan jaquelin jaqueline jaquelyn jaquez jarad jared jarek jarell jaren
jaret jareth jarett jarid jarius jarod jarom jaron jarrad jarred jarrell jarren jarret jarrett
jarrid jarrod jarron jarvis jase jasen jashawn jashua jasiah jasleen jaslene jaslyn jaslynn jasmin
jasmine jasmyn jasmyne jason jasper jasson jathan jaunita javan javaris javen javeon javian javier
javin javion javon javontae javonte jawan jax jaxen jaxon jaxson jaxton jay jaya jayce jaycee jayci
jaycie jaycob jayda jaydan jayde jayden jaydin jaydon jaydyn jaye jayla jaylah jaylan jaylee jayleen
jaylen jaylene jaylin jaylon jaylyn jaylynn jayme jaymee jaymes jaymi jaymie jayna jayne jayquan
jaysen jayshawn jayson jayvion jayvon jazelle jazlyn jazlynn jazmen jazmin jazmine jazmyn jazmyne
jazzlyn jazzmin jazzmine jc jd jean jeana jeane jeanelle jeanene jeanetta jeanette jeanice jeanie
jeanine jeanmarie jeanna jeanne jeannetta jeannette jeannie jeannine jeanpaul jeb jed jedediah
jedidiah jeff jefferey jefferson jeffery jeffory jeffrey jeffrie jeffry jelani jelisa jemma jena
jenae jene jenee jeneen jenell jenelle jenesis jenessa jenette jeni jenica jenice jenifer jeniffer
jenine jenise jenna jennafer jennah jennefer jennell jennelle jennette jenni jennica jennie jennifer
jenniffer jennine jennings jenny jennyfer jens jensen jerad jerald jeraldine jeralyn jeramiah
jeramie jeramy jerardo jere jered jerel jerell jereme jeremey jeremi jeremiah jeremias jeremie
jeremy jeri jerica jericho jerika jerilyn jerilynn jerimiah jerline jermain jermaine jermel jermey
jermiah jerod jerold jerome jeromy jeron jerone jeronimo jerrad jerre jerred jerrel jerrell jerrett
jerri jerrica jerrick jerrid jerrie jerrilyn jerrod jerrold jerron jerry jersey jeryl jesenia jeshua
jesiah jesica jesika jess jessa jessalyn jesse jesseca jessee jessenia jessey jessi jessica jessie
jessika jesslyn jessy jessyca jestin jesus jesusa jesusita jet jethro jett jetta jettie jevon jewel
jewell jhon jhonny jianna jihad jill jillian jim jimena jimi jimmie jimmy jin jina jiselle jo joan
joana joane joanie joann joanna joanne joannie joao joaquin job joby jocelin joceline jocelyn
jocelyne jocelynn jock jodee jodi jodie jody joe joeann joel joelene joell joella joelle joellen
joely joeseph joesph joetta joette joey johan johana johann johanna johannah johanne johannes
johathan john johna johnathan johnathen johnathon johnell johnetta johnette johney johnie
johnmichael johnna johnney johnnie johnny johnpaul johnson johny joi joie jolanda jolee joleen
jolene joli jolie jolinda joline jolyn jolynn jomar jon jona jonah jonas jonatan jonathan jonathen
jonathon jonell jonelle jones jonette joni jonie jonmichael jonna jonnathan jonni jonnie jonny
jonpaul jonte jordan jordana jorden jordi jordin jordon jordy jordyn jordynn joretta jorge jori
jorie jorja jorje jory josalyn joscelyn jose josef josefa josefina joselin joseline joseluis joselyn
joseph josephina josephine josette josey josh joshlyn joshua joshuah joshue josiah josias josie
joslin joslyn joslynn jospeh josselyn jossie josue jourdan journee journey jovan jovana jovani
jovanna jovanni jovanny jovany jovita jovon joy joya joyce joycelyn joye joziah jr juan juana
juancarlos juanita juanpablo juaquin jubilee judah judd jude judge judi judie judith judson judy
juelz jule julee julene jules juli julia julian juliana juliane juliann julianna julianne julie
julieann julieanna julieanne julien julienne juliet julieta juliette julio julious julisa julissa
julius jullian jun june junior juniper junita junius jurnee justen justice justin justina justine
justis justo juston justus justyce justyn juvenal juventino juwan kacee kacey kaci kacie kacy kade
kadeem kaden kadence kadie kadijah kadin kady kadyn kaeden kael kaela kaelan kaeleigh kaeli kaelin
kaelyn kaelynn kahlil kai kaia kaiden kaidence kaidyn kaila kailah kailani kailee kaileigh kailen
kailey kaili kailie kailin kaily kailyn kailynn kain kaine kainoa kaira kairi kaitlan kaitlin
kaitlyn kaitlynn kaiya kala kalan kalani kale kalea kaleah kaleb kalee kaleena kalei kaleigh kalel
kalen kalena kaley kali kalia kaliah kalib kalie kalin kalina kalisha kalista kaliyah kalli kallie
kally kalob kalvin kalyn kalynn kamal kamala kamara kamari kamaria kambria kamden kamdyn kameron
kameryn kamesha kami kamie kamil kamila kamilah kamille kamisha kamiya kamiyah kamora kamran kamren
kamrin kamron kamryn kamya kandace kandi kandice kandie kandis kandra kandy kandyce kane kaneisha
kanesha kanika kanisha kaniya kaniyah kannon kanye kara karah karalee karalyn karan kareem kareen
kareena karel karely karen karena karey kari karie karim karima karime karin karina karine karis
karisa karisma karissa karl karla karlee karleen karleigh karlene karley karli karlie karlos karlton
karly karlyn karma karmen karol karolina karoline karolyn karon karren karri karrie karrington karry
karsen karson karsten karsyn karter kary karyl karyme karyn kasandra kasen kasey kash kasha kasi
kasia kasie kason kassandra kassi kassidy kassie katalina katarina kate katelin katelyn katelynn
katelynne kateri katerina katey kathaleen katharina katharine katharyn kathe katheleen katherin
katherina katherine kathern katheryn katheryne kathey kathi kathia kathie kathleen kathlene kathlyn
kathrin kathrine kathryn kathryne kathy kathyrn kati katia katie katilyn katina katlin katlyn
katlynn katrena katrice katrina kattie katy katya kavin kavon kay kaya kayce kaycee kayci kaycie
kaydee kayden kaydence kaye kayla kaylah kaylan kaylani kayle kaylea kayleb kaylee kayleen kaylei
kayleigh kaylen kaylene kayley kayli kaylie kaylin kaylon kaylyn kaylynn kayne kaysha kaysie kayson
kaytlin kaytlyn kaytlynn kc keagan keaira keana keandra keandre keane keanna keanu keara keasia
keaton kecia kedrick kee keegan keelan keeley keeli keelie keelin keely keena keenan keenen keesha
kegan keiana keiara keifer keila keilah keilani keily keion keira keirra keirsten keisha keith
keitha kejuan kekoa kelan kelby kelcey kelci kelcie keli kelis kellan kelle kellee kellen keller
kelley kelli kellie kelly kellyann kellye kellyn kelsea kelsee kelsey kelsi kelsie kelsy kelton
kelvin kem kemberly ken kena kenadie kenan kenda kendal kendall kendel kendell kendra kendric
kendrick kendyl keneth kenia kenisha kenith kenji kenley kenna kennady kennan kennard kennedi
kennedy kenneth kenney kennie kennith kennon kennth kenny kenrick kensley kent kenton kentrell kenya
kenyata kenyatta kenyetta kenyon kenzi kenzie keon keona keondra keondre keoni keonna keonte keosha
kera keren keri kerin kermit kerra kerri kerrie kerrigan kerrin kerry kerstin kervin kerwin kesean
kesha keshaun keshawn keshia keshon keturah keva kevan keven kevin kevon kevyn keya keyana keyanna
keyara keyla keylee keyon keyona keyonna keysha keyshawn kezia keziah khadija khadijah khaled khalia
khalid khalif khalil khalilah khamari khari khloe khristian khristina khristopher kia kiah kian
kiana kianna kiara kiarra kiefer kiel kiera kieran kiernan kierra kiersten kierstin kierstyn kiesha
kieth kile kilee kiley killian kim kimani kimball kimber kimberely kimberle kimberlee kimberley
kimberli kimberlie kimberly kimberlyn kimbra kimi kimiko kimmie kimmy kimora kina kindra king
kingsley kingston kinley kinsey kinsley kiona kionna kip kipp kira kiran kirby kirk kirkland kirra
kirsten kirsti kirstie kirstin kirstyn kirt kisha kit kittie kitty kiya kiyah kiyana kizzie kizzy
klara klarissa klayton kloe kloey knox kobe kobi kobie koby koda kodi kodie kody koen kofi kohen
kohl kolby kole kolin kolleen kollin kolten kolton konner konnie konnor konrad konstantinos kooper
kora korbin korbyn kordell koren korey kori korie korin korina korinne kortney kortni kory kourtney
kraig kris krish krisha krishna krissy krista kristal kristan kristeen kristel kristen kristene
kristi kristian kristiana kristie kristin kristina kristine kristofer kristoffer kriston kristopher
kristy kristyn krysta krystal krysten krystian krystin krystina krystle krystyna kunal kurt kurtis
kwame ky kya kyah kyan kyana kyanna kyara kye kyla kylah kylan kylar kyle kylea kylee kyleigh kylen
kylene kyler kyley kyli kylie kylin kym kymani kymberly kyndal kyndall kyndra kyra kyrah kyran kyree
kyren kyrie kyron kyrsten kyrstin kyson la lacee lacey lachelle lachlan laci lacie lacresha lacy
ladarius ladarrius ladawn ladd laddie ladell ladon ladonna lady lael lafayette laila lailah laina
laine lainey lainie laird laisha laith lajuan lajuana lakayla lake lakeesha lakeisha laken lakendra
lakenya lakesha lakeshia lakeya lakeysha lakia lakiesha lakin lakisha lakita lakota lakyn lamar
lamarcus lamarr lambert lamon lamonica lamont lamonte lamya lana lanae lance landan landen landin
landis landon landry landyn lane lanell lanelle lanetta lanette laney langston lani lanie lanisha
lanita laniya laniyah lanna lannie lanny lanora laquan laquanda laquetta laquinta laquisha laquita
lara larae laraine laramie laree larhonda larisa larissa larita lark larkin laron laronda laroy
larraine larrie larry lars larue lary laryssa lasandra lasha lashae lashana lashanda lashaun
lashaunda lashawn lashawna lashawnda lashay lashelle lashon lashonda lashondra lashunda lasonya
latanya latara latarsha latasha latashia latavia lateisha latesha lathan latia laticia latifah
latina latisha latonia latonya latoria latosha latoshia latoya latoyia latrell latrice latricia
latrina latrisha launa laura laural lauralee lauran laurance laure laureen laurel lauren laurence
laurene laurent lauretta laurette lauri laurice laurie laurin laurinda laurine lauro lauryn lavada
lavar lavaughn lavell lavelle lavenia lavera lavern laverna laverne laveta lavetta lavette lavina
lavinia lavon lavona lavonda lavone lavonia lavonna lavonne lavonte lawana lawanda lawanna lawerence
lawrance lawrence lawson lawton layla laylah layna layne layton lazaro lazarus le lea leah leamon
leana leander leandra leandre leandro leann leanna leanne leatha leatrice lebron lecia leda lee
leeann leeanna leeanne leela leeland leena leeroy leesa legend leia leif leigh leigha leighann
leighanne leighton leila leilah leilani leilany leisa leisha lela leland lelia lemar lemuel len lena
lenard lenette lenita lenna lennie lennis lennon lennox lenny lenora lenord lenore lenwood leo
leobardo leola leon leona leonard leonardo leone leonel leonidas leonor leonora leonore leopold
leopoldo leora leota lera leron leroy les lesa lesha leshawn lesia leslee lesley lesli leslie lesly
leslye lessie lester leta letha leticia letisha letitia lettie letty levar levern leverne levi levon
levy lew lewis lex lexi lexie lexis lexus lexy leyla leyna leyton lezlie lia liam liana liane lianna
lianne libbie libby liberty librado lida lidia liesl lila lilah lili lilia lilian liliana lilianna
lilibeth lilith lilla lilli lillia lillian lilliana lillianna lillie lilly lillyan lillyana
lillyanna lily lilyan lilyana lilyann lilyanna lin lina lincoln linda lindell linden lindi lindley
lindsay lindsey lindsy lindy linette linh linn linnea linnette linnie lino linsey linton linus
linwood linzy lionel lionell lisa lisabeth lisamarie lisandra lisandro lisbeth lise lisette lisha
lissa lisset lissette lita little litzy liv livia liyah liz liza lizabeth lizbet lizbeth lizet
lizeth lizett lizette lizzette lizzie llewellyn lloyd lluvia logan logen lois lola lolita loma lon
lona londa london londyn long loni lonie lonna lonnell lonnie lonny lonzo lora loraine loralee loran
lore loreal loree loreen lorelai lorelei loren lorena lorene lorenz lorenza lorenzo loretha loretta
lori loria loriann lorianne lorie lorin lorina lorinda lorine loris lorissa lorita lorna lorne
lorraine lorretta lorri lorrie lorry lory loryn lottie lou louann louanne louella louetta louie
louis louisa louise lourdes louvenia love lovell lovely lovie lovina lowell loy loyal loyce loyd lu
luana luann luanna luanne luc luca lucas lucca lucero luci lucia lucian luciana luciano lucie lucien
lucila lucile lucille lucinda lucio lucious lucius lucky lucretia lucus lucy ludwig lue luella
luetta lugene luigi luis luisa luisangel luiz luka lukas luke lula lulu luna lupe lupita lura luther
luvenia luverne luz lyda lydell lydia lyla lylah lyle lyman lyn lynae lynda lyndell lynden lyndi
lyndia lyndon lyndsay lyndsey lyndsi lyndsie lynell lynelle lynetta lynette lynn lynna lynnae lynne
lynnea lynnette lynsey lynwood lyra lyric lyssa mabel mable mac macario macarthur macayla mace macee
maceo macey machelle maci macie mack mackenna mackenzi mackenzie mackie macon macy madaline madalyn
madalynn madden maddie maddison maddox maddux madelaine madeleine madelene madelin madeline madelon
madelyn madelyne madelynn madelynne madge madie madilyn madilynn madisen madison madisyn madlyn
madolyn madonna madysen madyson mae maegan maeghan maeve magali magaly magan magda magdalen
magdalena magdalene magen maggie magnolia magnus maha mahala mahalia mahdi mahlon mahmoud mahogany
mai maia maida maile maira maisha maisie maison maite maiya maja major makaela makai makaila makala
makayla makaylah makeda makena makenna makenzi makenzie makenzy makhi makia makiah makiya makiyah
makyla malachi malaika malak malakai malaki malaya malaysia malcolm malcom male malea maleah maleek
malek malena malerie malia maliah malik malika malina malinda malique malisa malissa maliyah malka
malky mallie mallori mallorie mallory malorie malory malvin mamie mammie manda mandi mandie mandy
manfred manley manning manny manuel manuela maple mara marah maralyn maranda marbella marc
marcanthony marcel marcela marcelina marceline marcelino marcell marcella marcelle marcello
marcellus marcelo marcene marcey marchelle marci marcia marcial marcie marco marcoantonio marcos
marcus marcy mardell marek marely maren marena margaret margarete margarett margaretta margarette
margarita margarite margarito margaux marge margene margery margie margo margot margret marguerite
margy mari maria mariaelena mariah mariajose mariam mariama marian mariana mariann marianna marianne
mariano maribel maribeth marice maricela maricella maricruz marie mariel mariela marielena mariella
marielle mariellen marietta marijane marijo marika mariko marilee marilou marilu marilyn marilynn
marin marina marinda marino mario marion maris marisa marisela marisha marisol marissa marita
maritza marius marivel mariya mariyah mariza marjean marjorie marjory mark markanthony markayla
markeisha markeith markel markell markesha markia markie markisha markita marko markus marla
marlaina marlan marlana marland marlee marleen marleigh marlen marlena marlene marley marli marlie
marlin marlina marline marlo marlon marlow marlowe marly marlyn marlys marna marni marnie marolyn
marquan marque marquel marquell marques marquese marquetta marquette marquez marquis marquise
marquisha marquita marquitta marrisa marrissa marry marsha marshal marshall marshawn marshell marta
martavious martel martell martez martha marti martie martika martin martina martine martinez marty
marva marvel marvell marvella marvin marvis marwa mary marya maryah maryalice maryam maryann
maryanna maryanne marybeth maryelizabeth maryellen marygrace maryjane maryjean maryjo marykate
maryland marylee marylin marylou marylouise marylyn marylynn maryn maryrose marysol maryssa masen
mason massimo mateo mathew mathias mathieu mathilda matias matilda matilde matt mattea matteo mattew
matthew matthews matthias mattie mattison maud maude maudie maura maureen maurice mauricio maurine
mauro maury maverick mavis max maxie maxim maximilian maximiliano maximillian maximino maximo
maximus maxine maxton maxwell maxx may maya mayah maybelle maycee mayer maylee maylin mayme maynard
mayra mayson mayte mazie mcarthur mccoy mckay mckayla mckenna mckenzi mckenzie mckinley mckinzie mea
meadow meagan meagen meaghan mecca mechelle medina meera meg megan meggan meghan meghann meir
mekayla mekhi mel melaine melanee melaney melani melania melanie melannie melany melba meleah melena
melia melina melinda melisa melissa melissia melita mellisa mellissa melodee melodi melodie melody
melonie melony melton melva melville melvin melvina melvyn melynda melyssa memory memphis mena
menachem mendel mendy meranda merari mercedes mercedez mercy meredith meri merideth meridith merilee
merilyn merissa merita merl merle merlene merlin merlyn merna merrell merri merrick merrie merrilee
merrill merrily merritt merry merton mervin mervyn merwin meryl mesha messiah meta meyer mia miah
mica micaela micah micahel micaiah micayla micha michael michaela michaele michaelene michaella
michaelle michal michala michale michayla micheal micheala michel michela michele michelina
micheline michell michella michelle michial michiel mick mickael mickayla mickeal mickel mickey
micki mickie micky miesha migdalia migel mignon miguel miguelangel mika mikael mikaela mikah mikaila
mikal mikala mikayla mikaylah mike mikeal mikel mikell mikey mikhail miki mikki mila milagro
milagros milan milana milburn mildred milena miles miley milford milissa milla millard miller
millicent millie milly milo milton mimi mina minda mindi mindy minerva minh minna minnie miquel mira
miracle miranda mirella mireya miriah miriam mirian mirna misael mischa misha mishelle missy misti
mistie misty mitch mitchel mitchell mittie mitzi mitzie mitzy miya miyah modesta modesto moesha
mohamad mohamed mohammad mohammed moira moises molli mollie molly mona monae monalisa monet monette
monica monika monique monisha monna monnie monroe monserrat monta montana monte montel montez
montgomery montie montrell montserrat monty mordechai morgan morganne morgen morghan moriah morris
morton mose moses moshe mozell mozella mozelle muhammad muhammed muriel murl murphy murray murry
musa mustafa my mya myah myasia mychael mychal myeisha myesha myia myisha myka mykah mykal mykala
mykayla mykel myla mylee myles mylie myra myranda myriah myriam myrl myrle myrna myron myrtice
myrtie myrtis myrtle nabil nacole nada nadean nadeen nadene nader nadia nadine nadja nadya naeem
naftali nahum naida naila nailah naim naima naimah naja najah najee nakayla nakeisha nakesha nakia
nakisha nakita nakiya nala nalani nallely nam nan nana nancee nanci nancie nancy nanette nannette
nannie naoma naomi naomie naomy napoleon naquan narciso nariah naseem nash nasir nat natacha natale
natalee natali natalia natalie nataly natalya natanael natasha natashia nate nathalia nathalie
nathaly nathan nathanael nathanial nathaniel nathen nathon natisha natividad natosha naudia nautica
naya nayeli nayely nayla nazir neal nechama necole ned neda nedra neel neely neena neftali neha
nehemiah neida neil neill neisha nelda nelida nell nella nellie nelly nels nelson nena neoma neomi
nereida nereyda nerissa nery nestor neta nettie neva nevada nevaeh neveah neville nevin newell
newman newton neysa nia niall niccole nichelle nichol nicholas nicholaus nichole nicholette nicholle
nick nickey nicki nickie nicklas nicklaus nickolas nickolaus nickole nicky nico nicol nicola nicolas
nicolaus nicole nicoletta nicolette nicolina nicolle nicollette nida nidhi nidia niel niels niesha
nieves nigel nijah nika nikhil niki nikia nikisha nikita nikki nikkia nikko niklas niko nikola
nikolai nikolaos nikolas nikolaus nikole nila nilda nile niles nils nilsa nima nina ninfa nino nisa
nisha nissa nita nixon niya niyah nneka noa noah noam noble noe noel noelani noelia noella noelle
noemi noemy nohemi nola nolan noland nolen noma nona noor nora norah norbert norberto noreen norene
norine norma norman normand norris norton norval norvell norwood notnamed nour nova novella nubia
nunzio nya nyah nyasia nydia nyesha nyla nylah nyle nyree nyssa oakley obadiah obed obie ocean ocie
octavia octavio octavious octavius odalis odalys odelia odell odessa odette odie odilia odin odis
ofelia ola olaf olan olen oleta olga olin oliva olive oliver olivia olivier ollie olympia olyvia om
oma omar omari omarion omega omer ona oneal oneida oneil opal ophelia ora oral oralia oran oren
oriana orie orin orion oris orland orlando orlin orpha orrin orson orval orvil orville osbaldo oscar
osiel osiris oskar osman osmar ossie osvaldo oswald oswaldo otha otho otilia otis ottis otto ouida
owen ozell ozella ozie oziel ozzie pa pablo paden page paige paisley paiton paityn palma palmer
paloma pam pamala pamela pamelia pamella panagiotis pandora pansy paola paolo paris parker parnell
parris parrish parth pascal pascual pasquale passion pat patience patric patrica patrice patricia
patricio patrick patrina patrisha patsy patti pattie patty paul paula paulene pauletta paulette
paulina pauline paulino paulo paxton payden payne payten payton pearl pearlene pearlie pearline
pearly pedro peggie peggy peighton penelope penney penni pennie penny pepper percy peri perla
pernell perri perrin perry pete peter petra petrina peyton phaedra phebe phil philip philippe
phillip phillips phillis philomena phineas phoebe phoenix phuong phylicia phylis phyliss phyllis pia
pierce pierre pierson pietro pilar pinkie piper polly pooja poppy porfirio porscha porsche porsha
porter portia pranav precious prentice prentis prentiss prescilla prescott preslee presley preston
price pricilla prince princess princeton priscila priscilla priya priyanka promise prudence qiana
quadir quan quanisha queen queenie quentin quenton quiana quin quincey quincy quinlan quinn quinten
quintin quintina quinton quran race rachael rachal racheal rachel rachele rachell rachelle racquel
rae raeann raeanna raeanne raechel raegan raekwon raelene raelyn raelynn raena rafael rafaela rafe
ragan raheem rahim rahsaan rahul raiden rain raina raine rainey raizy raj rakeem raleigh ralph rama
ramel rami ramiro ramon ramona ramond ramone ramses ramsey rana ranae rance rand randa randal
randall randee randel randell randi randie randle randolph randon randy ranee rani rania ransom
raoul raphael rapheal raquan raquel rashaad rashaan rashad rashard rashaud rashaun rashawn rasheed
rasheeda rasheem rasheen rashell rashelle rashid rashida rashon rashonda raul raven ravi ravin ravon
ravyn ray raya rayan rayann rayanna rayanne rayburn raychel rayden raye rayfield rayford raylee
raylene raymon raymond raymundo rayna raynaldo raynard rayne raynell rayquan rayshawn rayven rayvon
rea reagan reanna reatha reba rebbecca rebeca rebecca rebeccah rebecka rebeka rebekah rebekka
rebekkah reco reda reece reed reem reena reese refugio regan regena regenia reggie regina reginal
reginald regine reginia regis reid reilly reina reinaldo reita remi remington remona remy ren rena
renae renaldo renard renata renate renato renay renda rene renea renee renetta renita renna rennie
reno renzo resa reta retha retta reuben reva rex rexford rey reyes reymundo reyna reynaldo reynold
reynolds rhea rheanna rhett rhiana rhianna rhiannon rhoda rhona rhonda rhyan rhys ria rian riana
rianna ric ricardo riccardo ricci ricco rich richard richardo richelle richie richmond rick rickey
ricki rickie ricky rico ridge rigo rigoberto rihanna riki rikki rilee rileigh riley rilla rima rina
rio rion risa rise rishi rita ritchie rito riva river rivka riya roan rob robb robbi robbie robbin
robby robbyn robert roberta roberto robie robin robinson roby robyn robynn rocco rochel rochell
rochelle rocio rock rocky rod roddy roderic roderick rodger rodman rodney rodolfo rodrick rodrigo
rodriquez roel rogelio roger rogers rohan rohit rojelio roland rolanda rolando rolf rolland rollie
rollin roma romaine roman romana rome romel romelia romell romello romeo romero romie romina rommel
romona romy ron rona ronal ronald ronaldo ronan ronda rondal rondell ronell roni ronica ronin
ronisha ronna ronnell ronney ronni ronnie ronny rony roosevelt roque rori rory rosa rosalba rosalee
rosalia rosalie rosalina rosalind rosalinda rosaline rosalio rosalva rosalyn rosalynn rosamaria
rosamond rosana rosann rosanna rosanne rosaria rosario rosaura roscoe rose roseann roseanna roseanne
rosella roselle roselyn rosemarie rosemary rosendo rosetta rosevelt roshan roshanda roshawn roshonda
rosia rosie rosina rosio rosita roslyn ross rossie rosy rowan rowdy rowen rowena rowland roxana
roxane roxann roxanna roxanne roxie roxy roy royal royce rozanne rozella ruben rubi rubie rubin ruby
rubye rudi rudolf rudolfo rudolph rudy rueben ruel rufino rufus rupert rush russ russel russell
rustin rusty ruth rutha ruthann ruthanne ruthie ryan ryann ryanne ryder ryen ryker rylan ryland
rylee ryleigh rylen ryley rylie ryne ryon saad saanvi saba sabastian sabina sabine sabino sable
sabra sabrena sabrina sacha sachin sade sadie saeed safa safiya sage sahana sahar sahara sahil sai
said saif saige saira sakina sal saleem salem salena salim salina sallie sally sallyann salma salman
salome salomon salvador salvatore sam samanta samantha samar samara samari samaria samatha samaya
sameer samer sami samia samir samira samirah samiya samiyah sammantha sammi sammie sammuel sammy
samone sampson samson samual samuel samya san sana sanaa sanai sandee sander sanders sandi sandie
sandra sandro sandy sanford sania saniah saniya saniyah sanjana sanjay sanjuana sanjuanita santa
santana santiago santina santino santo santos sanya sapphire sara sarabeth sarah sarahi sarai
saralyn saray sarena sari sariah sarina sarita sariyah sarrah sascha sasha saul saundra savana
savanah savanna savannah saverio savion savon sawyer saxon saylor sayra scarlet scarlett scarlette
schuyler schyler scot scott scottie scotty scout seamus sean seana seanna season sebastian sebastien
sebrina sedona sedric sedrick seema seferino selah selena selene selina selma selwyn semaj sena
senaida seneca september sequoia sera serafin serafina serena serene serenity serge sergio serina
serita servando seth seven severo seymour shaan shad shade shae shaelyn shaelynn shai shaila shain
shaina shaindy shaine shakayla shakera shakia shakira shakita shakyra shala shalanda shalee shalom
shalon shalonda shalyn shalynn shamar shamara shamari shameka shamel shamia shamika shamir shamira
shamiya shamus shamya shan shana shanae shanay shanaya shanda shandi shandra shane shanea shanee
shaneka shanel shanell shanelle shanequa shani shania shaniah shanice shaniece shanika shaniqua
shanique shanise shanita shaniya shaniyah shanna shannah shannan shannel shannen shannon shanon
shanta shantae shantal shantay shante shantel shantell shantelle shanti shantia shanya shaquan
shaquana shaquille shaquita shara sharae sharan shardae sharee sharell sharen sharhonda shari
sharice sharie sharif sharika sharilyn sharina sharita sharla sharleen sharlene sharlyn sharmaine
sharman sharod sharolyn sharon sharonda sharri sharron sharyl sharyn shasta shatara shaun shauna
shaunda shaunna shaunta shaunte shavon shavonda shavonne shawana shawanda shawanna shawn shawna
shawnda shawne shawnee shawnna shawnta shawnte shawntel shay shaya shayan shaye shayla shaylee
shaylin shaylyn shaylynn shayna shayne shea shealyn sheba shedrick sheena sheila sheilah shekinah
shela shelba shelbi shelbie shelby sheldon shelia shella shelley shelli shellie shelly shelton
shelva shemar shemeka shemika shena shenika shenita shenna shera sheree shereen sherell sherelle
sheri sherice sheridan sherie sherika sherill sherilyn sherita sherlene sherley sherlyn sherman
sheron sheronda sherree sherrell sherri sherrie sherril sherrill sherrod sherron sherry sherryl
sherwin sherwood sheryl sheryle sheryll sheyenne sheyla shia shiann shianne shiela shifra shilo
shiloh shimon shira shireen shirl shirlee shirleen shirlene shirley shirlie shiv shivam shivani
shlomo shmuel shomari shon shona shonda shondra shonna shonta shonte shoshana shreya shyann shyanna
shyanne shyla shylah sianna siara sibyl sid siddharth sidney siena sienna siera sierra sierrah
sigmund signe sigrid silas silvana silver silverio silvester silvestre silvia silvio sim sima simcha
simeon simon simona simone simran sina sinai sincere sinclair sindy sinead siobhan sir sirena siri
sixto skip sky skye skyla skylar skylee skyler skylor skylynn skyy slade slater sloan sloane smith
sneha socorro sofia sofie sol solana solange soledad soleil soloman solomon somer sommer sona sondra
sonia sonja sonjia sonnie sonny sonya sophia sophie soraya soren sparkle spencer spenser spring
stacee stacey staci stacia stacie stacy stafford stan stanford stanley stanton star starla starlene
starr stasia steele stefan stefani stefania stefanie stefano stefany steffan steffanie steffany
steffen stefon stella stephaine stephan stephane stephani stephania stephanie stephannie stephany
stephen stephenie stephine stephon sterling stetson stevan steve steven stevens stevenson stevi
stevie stewart stone stoney storm stormi stormie stormy stuart suanne sudie sue sueann suellen
sulema sullivan sumer summer sumner sunday sunni sunnie sunny sunshine suri susan susana susann
susanna susannah susanne susette susie susy sutton suzan suzana suzann suzanna suzannah suzanne
suzette suzi suzie suzy sven sybil syble sydnee sydney sydni sydnie syed syeda sylas sylvan
sylvester sylvia sylvie symone symphony syncere synthia syreeta tab tabatha tabetha tabitha tad tadd
taelor taha tahir tahj tahlia tai taina taisha tait taj taja tajuana takara takeisha takia takisha
takiyah takoda tal tala talan talaya taleah talen talia taliah talisa talisha talitha taliyah
talmadge talmage talon talya talyn tam tama tamala tamar tamara tamarah tamarra tamatha tambra
tameika tameka tamekia tamela tamera tamesha tami tamia tamica tamie tamika tamiko tamir tamira
tamisha tamiya tammara tammera tammi tammie tammy tamra tamya tamyra tana tanasia tanaya tandra
tandy taneisha taneka tanesha taneshia tangela tangie tania tanika tanis tanisha taniya taniyah
tanja tanna tanner tanvi tanya taquan tara tarah taran tarek taren tari tarik tarin tariq taron
tarra tarrah tarsha taryn tasha tashara tashawn tashia tashina tasia tate tatiana tatianna tatiyana
tatum tatyana tatyanna taunya taurean taurus tausha tavares tavaris taven tavia tavian tavin tavion
tavis tavon tawana tawanda tawanna tawni tawny tawnya taya tayden tayla taylar taylen tayler taylin
taylor tayshaun tayvon tea teagan teague teah teaira teal teanna teara ted tedd teddi teddie teddy
teegan teena tegan tehya teisha telisa telisha telly temeka tempest temple tena tenesha tenika
tenisha tenley tennille tenzin teodoro tequila tera terah terance tereasa terell terence teresa
terese teresia teresita teressa teri terica terina terisa terra terran terrance terrel terrell
terrence terresa terri terria terrica terrie terrill terrion terron terry terryl teryl teryn tesa
tesha tesia tesla tess tessa tessie tevin tex thad thaddeus thai thais thalia thane thanh thania
thao thatcher thayne thea theadore theda thelma theo theodis theodor theodora theodore theola
theophilus theresa therese theresia theressa therman theron thomas thomasina thomasine thompson thor
thornton thresa thurman thurston thuy tia tiana tianna tiara tiare tiarra tien tiera tiernan tierney
tierra tiesha tiffaney tiffani tiffanie tiffany tiffiney tiffini tiffiny tiffney tijuana tillie
tillman tim timeka timika timmie timmothy timmy timothy tina tinamarie tinisha tino tiny tiona
tionna tirzah tisa tisha tito titus tj tkeyah tobey tobi tobias tobie tobin toby tod todd toi tom
tomas tomasa tomeka tomi tomika tommi tommie tommy tommye tona tonda tonette toney toni tonia
toniann tonie tonisha tonita tonja tonnie tony tonya torey tori toria torian toriano torie torin
torrance torre torrence torrey torri torrie torry tory tosha toshia tou tova towanda toy toya trace
tracee tracey traci tracie tracy tracye trae tramaine travion travis travon tray trayvon tre treasa
treasure tremaine tremayne trena trent trenten trenton tresa treshawn tressa tressie treston treva
treveon trever trevin trevion trevis trevon trevor trey treyton treyvon tricia trina trinidad
triniti trinity tripp trish trisha trista tristan tristen tristian tristin triston tristyn troy
trudi trudie trudy true truett trula truman trystan trysten tryston tuan tucker tuesday turner twana
twanda twanna twila twilla twyla ty tyana tyanna tyasia tyce tye tyeisha tyesha tyeshia tyisha
tyjuan tyla tylan tylar tylee tyler tylor tynesha tynisha tyonna tyquan tyra tyran tyre tyree tyreek
tyreese tyrek tyreke tyrel tyrell tyren tyrese tyrik tyrin tyriq tyrique tyron tyrone tyronne tyrus
tysen tyshaun tyshawn tyshon tyson tytiana tywan tzvi ubaldo ulises ulisses ulyses ulysses umar una
unique unknown urban uriah uriel urijah ursula uziel vada val valarie valda valencia valente
valentin valentina valentine valentino valeri valeria valerie valery valinda vallie valorie van
vance vanda vanesa vanessa vanetta vania vanita vanity vann vanna vannesa vannessa varun vashti
vasiliki vasilios vaughan vaughn veda velda velia velma velva velvet vena venessa venetia venice
venita ventura venus veola vera verda verdell verdie verena verenice vergie vergil verl verla verle
verlene verlie verlin verlon verlyn vern verna vernal vernard verne vernell verner vernetta vernette
vernice vernie vernita vernon verona veronica veronika veronique versie vesta vester veta vianca
vianey vianney vic vicente vickey vicki vickie vicky victor victoria victoriano victory vida vidal
vienna viet vijay viki vikki vikram viktor viktoria vilma vina vince vincent vincente vincenza
vincenzo vinh vinnie vinson viola violet violeta violetta violette virgie virgil virgilio virgina
virginia virgle viridiana vishal vita vito viva vivek vivian viviana vivianna vivianne vivien
vivienne vladimir von voncile vonda vonna vonnie wade waldo waleed walker wallace wally walt walter
walton wanda waneta wanita ward wardell warner warren washington watson wava waverly wayde wayland
waylon wayman waymon waymond wayne webster weldon wellington welton wenda wendall wende wendel
wendell wendi wendie wendolyn wendy werner wes wesley wesly west westin westley weston whitley
whitney whittney wilber wilbert wilbur wilburn wilda wiley wilford wilfred wilfredo wilhelm
wilhelmina will willa willaim willam willard willem willene willetta willette willia william
williams willian willie willis willow willy wilma wilmer wilson wilton windell windy winfield
winford winfred winifred winnie winnifred winona winslow winston winter winton wm wolfgang wonda
woodie woodrow woody worth wren wyatt wylie wyman wynn wynne wynona wynter xander xavier xavion xena
xenia ximena xiomara xitlali xitlaly xochilt xochitl xzavier yaakov yadhira yadiel yadira yael
yahaira yahir yahya yair yajaira yakov yale yalonda yamil yamile yamilet yamileth yamilex yana
yancey yancy yandel yaneli yanet yanira yaquelin yara yareli yarely yaretzi yaritza yash yashica
yasin yasir yasmeen yasmin yasmine yazmin yazmine yecenia yehoshua yehuda yehudis yesenia yesica
yessenia yessica yisroel yitzchok yoana yocheved yoel yolanda yolande yolonda yonatan yosef yoselin
yoselyn young yousef youssef yovani ysabel ysabella ysidro yuki yulanda yuliana yulisa yulissa yuri
yuridia yusef yusuf yvette yvonna yvonne zabrina zacary zacchaeus zach zacharia zachariah zacharias
zachary zachery zack zackary zackery zada zadie zahara zahir zahra zaid zaida zaiden zain zaina
zainab zaira zaire zak zakaria zakary zakery zakia zakiya zakiyah zakiyyah zamir zana zander zandra
zane zaniya zaniyah zara zaria zariah zariyah zavier zavion zayd zayden zayne zayra zeb zebulon
zechariah zeke zelda zella zelma zena zenaida zenia zenobia zephaniah zev zhane zia zina zion
zipporah zita zoe zoee zoey zoie zoila zola zona zora zoraida zoya zula zulema zulma zuri zuriel
zyaire zyon
`;

export const GIVEN_NAMES: ReadonlySet<string> = new Set(NAMES.trim().split(/\s+/));
