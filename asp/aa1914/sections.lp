% The text is a list of rules that a group can take or leave one by one, though it never says so.

%: The group does not play this section of the rules.
reason(section_left_out).

%? neutral-italy (gap): played, ignored
%?    A group may leave out Italy's first round as a neutral.

%? rough-terrain (gap): played, ignored
%?    A group may leave out the rule on mountains and jungle.

%? new-territories (gap): played, ignored
%?    A group may leave out Armenia, Darfur and Khiva.

%? irish-rebellion (gap): played, ignored
%?    A group may leave out the Irish rebellion.

%? strategic-bombing (gap): played, ignored
%?    A group may leave out strategic bombing.

%? munich-builds (gap): played, ignored
%?    A group may leave out building in Munich.

%? us-deployment (gap): played, ignored
%?    A group may leave out the changes to the US set-up and landings.

%? african-builds (gap): played, ignored
%?    A group may leave out conscription in Africa.

%? destroyer-escorts (gap): played, ignored
%?    A group may leave out the destroyers that escort transports.

%? cruiser-asw (gap): played, ignored
%?    A group may leave out the cruisers' rolls against submarines.

%? german-raider (gap): played, ignored
%?    A group may leave out the German cruiser in the Indian Ocean.

%? british-refit (gap): played, ignored
%?    A group may leave out the changes to the British Eastern Fleet.

%? french-refit (gap): played, ignored
%?    A group may leave out the changes to the French navy.

%? lost-contact (gap): played, ignored
%?    A group may leave out the roll to evade submarines.
