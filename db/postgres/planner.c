/* Tells the planner what the operators between an id and a period do. */
#include "extension.h"

#include <catalog/pg_proc.h>
#include <nodes/nodeFuncs.h>
#include <nodes/supportnodes.h>
#include <optimizer/optimizer.h>
#include <utils/builtins.h>
#include <utils/syscache.h>

/* Returns the expression of a function that was defined with RETURN. */
static Node *body_of(Oid function)
{
    bool is_null = true;
    HeapTuple row = SearchSysCache1(PROCOID, ObjectIdGetDatum(function));
    Datum body = row ? SysCacheGetAttr(PROCOID, row, Anum_pg_proc_prosqlbody, &is_null) : 0;
    if (is_null)
        elog(ERROR, "uuidkit: function %u has no SQL body", function);
    const Query *query = stringToNode(TextDatumGetCString(body));
    ReleaseSysCache(row);
    return (Node *)linitial_node(TargetEntry, query->targetList)->expr;
}

static Node *with_arguments(Node *node, void *arguments)
{
    if (node && IsA(node, Param))
        return copyObjectImpl(list_nth(arguments, ((Param *)node)->paramid - 1));
    return expression_tree_mutator(node, with_arguments, arguments);
}

/* Replaces a call by its body. The planner does so by itself only if the period holds no subquery
 * and a few cheap calls at most; for any other it would scan the table. */
ENTRY_POINT(uuidkit_pg_within_support)
{
    const SupportRequestSimplify *request = (SupportRequestSimplify *)PG_GETARG_POINTER(0);
    if (!IsA(request, SupportRequestSimplify) ||
        contain_volatile_functions((Node *)request->fcall->args))
        PG_RETURN_POINTER(NULL);
    Node *body = with_arguments(body_of(request->fcall->funcid), request->fcall->args);
    PG_RETURN_POINTER(eval_const_expressions(request->root, body));
}

/* Nearly every row between the bounds passes the check. The planner would guess at a third. */
ENTRY_POINT(uuidkit_pg_check_support)
{
    SupportRequestSelectivity *request = (SupportRequestSelectivity *)PG_GETARG_POINTER(0);
    if (!IsA(request, SupportRequestSelectivity))
        PG_RETURN_POINTER(NULL);
    request->selectivity = 1;
    PG_RETURN_POINTER(request);
}
