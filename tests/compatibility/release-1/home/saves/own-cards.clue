41c02a50 {"format":1,"edition":"own-cards","title":"My own cards: Ann, Bo & Di, Cy","setup":{"index":"index.yaml","case":{"chapter":"blue","number":2,"scenes":[1,2,3,4,5]},"hands":[{"people":["Ann"],"team":"","handicap":null},{"people":["Bo","Di"],"team":"","handicap":null},{"people":["Cy"],"team":"","handicap":null}],"rules":{"brisk":false,"free_tape":false,"typed_facts":true}},"chance":[]}
2697bbac {"type":"acted","seat":0,"action":{"type":"BriefRead"},"chance":[]}
ffd6c86e {"type":"acted","seat":0,"action":{"type":"SceneWatched"},"chance":[]}
19ce6973 {"type":"acted","seat":0,"action":{"type":"FactsGiven"},"chance":[]}
2f16cc15 {"type":"marked","seat":0,"cells":{"name/plum":"1"}}
2599a15c {"type":"marked","seat":0,"cells":{"name/plum":"no"}}
35db92af {"type":"unmarked","seat":0}
7c29bc4a {"type":"bookmarked","name":"tape","place":12.5}
